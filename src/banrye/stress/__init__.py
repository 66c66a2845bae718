"""Any problem, made of an accepted solution and a source of inputs. `StressProblem` ties them together."""
