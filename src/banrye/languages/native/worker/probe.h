/* Goes before a copy of the solution, and like call.h includes nothing. See "Probes" in ../../README.md. */
#ifdef __cplusplus
extern "C" {
#endif
extern int banrye_pick[], banrye_clip;
int banrye_hit(int branch);
void banrye_look(int line), banrye_hold(int number, int line, const void *value, void (*write)(const void *));
void banrye_text_out(const char *text), banrye_number_out(long long number), banrye_close(const char *bracket);
void *banrye_allocate(__SIZE_TYPE__ size);
void banrye_release(void *place), banrye_keep_global(void *place, __SIZE_TYPE__ size), banrye_rounds(void (*rewind)(void));
#ifdef __cplusplus
}

void *operator new(__SIZE_TYPE__ size) { return banrye_allocate(size); }
void operator delete(void *place) noexcept { banrye_release(place); }
void operator delete(void *place, __SIZE_TYPE__) noexcept { banrye_release(place); }

/* Of the ways to write a value that compile, the one of the highest rank is taken. */
template <int Rank> struct banrye_rank : banrye_rank<Rank - 1> {};
template <> struct banrye_rank<0> {};
template <class T> void banrye_item(const T &value);

template <class T> void banrye_out(const T &, banrye_rank<0>) { banrye_text_out("null"); }
template <class T> auto banrye_out(const T &value, banrye_rank<1>) -> decltype(void(static_cast<long long>(value))) {
    banrye_number_out(static_cast<long long>(value));
}
inline void banrye_out(const bool &value, banrye_rank<1>) { banrye_text_out(value ? "true" : "false"); }
template <class T> auto banrye_out(const T &pair, banrye_rank<2>) -> decltype(void(pair.first), void(pair.second)) {
    banrye_text_out("{\".first\":"), banrye_item(pair.first);
    banrye_text_out("\".second\":"), banrye_item(pair.second), banrye_close("}");
}
template <class T> auto banrye_out(const T &items, banrye_rank<3>) -> decltype(void(*items.begin()), void(items.size())) {
    if (items.size() > 200) return banrye_text_out("null");
    banrye_text_out("[");
    for (auto each = items.begin(); each != items.end(); ++each) banrye_item(*each);
    banrye_close("]");
}
template <class T> auto banrye_out(const T &map, banrye_rank<4>) -> decltype(void(sizeof(typename T::mapped_type))) {
    banrye_text_out("{\"\":"), banrye_out(map, banrye_rank<3>()), banrye_close("}");
}
template <class T> auto banrye_out(const T &record, banrye_rank<5>) -> decltype(record.banrye_fields()) {
    banrye_text_out("{"), record.banrye_fields(), banrye_close("}");
}
template <class T, decltype(sizeof 0) Size> void banrye_out(const T (&items)[Size], banrye_rank<6>) {
    banrye_text_out("[");
    for (int at = 0; at < banrye_clip && at < (long long)Size; at++) banrye_item(items[at]);
    banrye_close("]");
}

template <class T> void banrye_item(const T &value) { banrye_out(value, banrye_rank<6>()), banrye_text_out(","); }
template <class T> void banrye_field(const char *name, const T &value) {
    banrye_text_out("\"."), banrye_text_out(name), banrye_text_out("\":"), banrye_item(value);
}
template <class T> void banrye_held(const void *value) { banrye_item(*static_cast<const T *>(value)); }
template <class T> bool banrye_note(int number, int line, const T &value) {
    return banrye_hold(number, line, &value, banrye_held<T>), true;
}
#endif
