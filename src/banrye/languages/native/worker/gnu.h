// Two functions of GCC's library that solutions often use. Apple's clang and other users of libc++ lack them.
#ifdef __clang__
#if __has_include(<__config>)
#include <numeric>  // first, because libc++ has a private __gcd of its own
namespace std {
template <class T> constexpr T banrye_gcd(T a, T b) { return b != 0 ? banrye_gcd<T>(b, a % b) : a; }
template <class T> constexpr T banrye_lg(T n) { return 63 - __builtin_clzll(n); }
}
#define __gcd banrye_gcd
#define __lg banrye_lg
#endif
#endif
