/* Goes before a solution(), where none of its macros can reach. It includes nothing and takes no name without our
   prefix, so the file builds here only if it builds alone. call.c does the reading and writing. */
#ifdef __cplusplus
extern "C" {
#endif
void banrye_begin(void), banrye_seek(int argument), banrye_put(const char *json), banrye_end(void);
long banrye_read_count(void);
long long banrye_read_whole(void);
double banrye_read_real(void);
char *banrye_read_text(void);
void banrye_write_whole(long long), banrye_write_real(double), banrye_write_flag(int), banrye_write_text(const char *);

#ifndef __cplusplus
long banrye_length(int argument, int level);
void *banrye_read_array(int argument, int depth, int kind);
void banrye_write_array(const void *items, int depth, int kind);

/* How an array holds its items: as a letter, or as the size of an integer. */
#define BANRYE_KIND(item) _Generic((item), float: 'f', double: 'd', char *: 's', const char *: 's', default: sizeof(item))

#else
}

/* What the problem says of a value. Its C++ type is whichever the solution declares. */
struct banrye_whole {};
struct banrye_flag : banrye_whole {};
struct banrye_real {};
struct banrye_text {};
template <class Item> struct banrye_list {};

/* Each result type is a test, so that a helper which overloads the function's name is passed over. */
template <class T> auto banrye_read(const T *, banrye_whole) -> decltype(T(T() * 1)) { return banrye_read_whole(); }
template <class T> auto banrye_read(const T *, banrye_real) -> decltype(T(T() * 1)) { return banrye_read_real(); }
template <class T> auto banrye_read(const T *, banrye_text) -> decltype(T(T().c_str())) { return banrye_read_text(); }
inline char banrye_read(const char *, banrye_text) { return *banrye_read_text(); }

template <class T, class Item>
auto banrye_read(const T *, banrye_list<Item>) -> decltype(banrye_read((typename T::value_type *)0, Item()), T()) {
    T list;
    long count = banrye_read_count();
    list.reserve(count);
    while (count--) list.push_back(banrye_read((typename T::value_type *)0, Item()));
    return list;
}

/* Becomes what the parameter is: a value or a reference, of any type that can hold the shape. */
template <int index, class Shape> struct banrye_argument {
    template <class T, class = decltype(banrye_read((T *)0, Shape()))> operator T &() const {
        banrye_seek(index);
        return *new T(banrye_read((T *)0, Shape()));
    }
};

inline void banrye_write(long long value, banrye_whole) { banrye_write_whole(value); }
inline void banrye_write(long long value, banrye_flag) { banrye_write_flag(value != 0); }
inline void banrye_write(double value, banrye_real) { banrye_write_real(value); }
template <class T> auto banrye_write(const T &text, banrye_text) -> decltype(void(text.c_str())) {
    banrye_write_text(text.c_str());
}
inline void banrye_write(const char *text, banrye_text) { banrye_write_text(text); }
inline void banrye_write(char letter, banrye_text) {
    char text[] = {letter, 0};
    banrye_write_text(text);
}

template <class T, class Item> void banrye_write(const T &list, banrye_list<Item>) {
    const char *separator = "";
    banrye_put("[");
    for (const auto &item : list) {
        banrye_put(separator);
        banrye_write(item, Item());
        separator = ",";
    }
    banrye_put("]");
}
#endif

#define main banrye_leftover_main
