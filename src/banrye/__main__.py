from banrye.cli import main

main()
