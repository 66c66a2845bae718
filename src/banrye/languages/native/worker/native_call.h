/* Reads the JSON arguments of a C or C++ solution() from stdin, and writes its result as JSON. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
#include <string>
#include <vector>
extern "C"
#endif
    void banrye_note(const char *kind, const char *text);

static char *banrye_at, *banrye_out;
static size_t banrye_length, banrye_room;

/* Makes room for one more item after `count`, doubling at each power of two. */
static void *banrye_grow(void *items, size_t count, size_t size) {
    return count & (count - 1) ? items : realloc(items, (count ? 2 * count : 1) * size);
}

static void banrye_put(const char *text, size_t length) {
    if (banrye_length + length >= banrye_room) {
        banrye_room = 2 * (banrye_length + length) + 16;
        banrye_out = (char *)realloc(banrye_out, banrye_room);
    }
    memcpy(banrye_out + banrye_length, text, length);
    banrye_out[banrye_length += length] = 0;
}

static void banrye_skip(void) { banrye_at += strspn(banrye_at, " \t\r\n,"); }
static void banrye_open(void) { banrye_skip(), banrye_at++; }

static bool banrye_more(void) {
    banrye_skip();
    if (*banrye_at == ']') return banrye_at++, false;
    return *banrye_at != 0;
}

static void banrye_begin(void) {
    char block[4096];
    banrye_put("", 0);
    for (size_t length; (length = fread(block, 1, sizeof block, stdin)) > 0;) banrye_put(block, length);
    banrye_at = banrye_out, banrye_out = NULL, banrye_length = banrye_room = 0;
    banrye_open();
}

static long long banrye_read_long(void) { return banrye_skip(), strtoll(banrye_at, &banrye_at, 10); }
static double banrye_read_double(void) { return banrye_skip(), strtod(banrye_at, &banrye_at); }

static bool banrye_read_bool(void) {
    banrye_skip();
    bool value = *banrye_at == 't';
    banrye_at += value ? 4 : 5;
    return value;
}

static unsigned banrye_read_hex(void) {
    char digits[5] = {banrye_at[0], banrye_at[1], banrye_at[2], banrye_at[3], 0};
    return banrye_at += 4, (unsigned)strtoul(digits, NULL, 16);
}

/* Unescapes in place: the UTF-8 is never longer than its escape. */
static char *banrye_read_string(void) {
    static const char names[] = "bfnrt", values[] = "\b\f\n\r\t";
    banrye_open();
    char *start = banrye_at, *end = start;
    for (char next; (next = *banrye_at++) != '"';) {
        if (next != '\\') {
            *end++ = next;
        } else if ((next = *banrye_at++) != 'u') {
            *end++ = strchr(names, next) ? values[strchr(names, next) - names] : next;
        } else {
            unsigned point = banrye_read_hex();
            if (point >> 10 == 0x36) banrye_at += 2, point = 0x10000 + (point % 1024 << 10) + banrye_read_hex() % 1024;
            int more = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
            *end++ = (char)(more ? 0xff80 >> more | point >> 6 * more : point);
            while (more--) *end++ = (char)(0x80 | (point >> 6 * more & 63));
        }
    }
    *end = 0;
    return start;
}

static void banrye_write_long(long long value) {
    char text[24];
    banrye_put(text, sprintf(text, "%lld", value));
}

static void banrye_write_double(double value) {
    char text[32];
    banrye_put(text, sprintf(text, "%.17g", value));
}

static void banrye_write_bool(bool value) { banrye_put(value ? "true" : "false", value ? 4 : 5); }

static void banrye_write_string(const char *value) {
    char text[8];
    if (!value) {
        banrye_put("null", 4);
        return;
    }
    banrye_put("\"", 1);
    for (; *value; value++) {
        if ((unsigned char)*value < 32) banrye_put(text, sprintf(text, "\\u%04x", *value));
        else if (*value == '"' || *value == '\\') banrye_put("\\", 1), banrye_put(value, 1);
        else banrye_put(value, 1);
    }
    banrye_put("\"", 1);
}

#ifdef __cplusplus
template <class Whole> void banrye_read(Whole &value) { value = (Whole)banrye_read_long(); }
inline void banrye_read(double &value) { value = banrye_read_double(); }
inline void banrye_read(bool &value) { value = banrye_read_bool(); }
inline void banrye_read(std::string &value) { value = banrye_read_string(); }

template <class Item> void banrye_read(std::vector<Item> &items) {
    for (banrye_open(); banrye_more();) {
        Item item;
        banrye_read(item);
        items.push_back(item);
    }
    items.shrink_to_fit(); /* so that the address sanitizer sees a read just past the end */
}

template <class Whole> void banrye_write(const Whole &value) { banrye_write_long(value); }
inline void banrye_write(double value) { banrye_write_double(value); }
inline void banrye_write(float value) { banrye_write_double(value); }
inline void banrye_write(bool value) { banrye_write_bool(value); }
inline void banrye_write(const std::string &value) { banrye_write_string(value.c_str()); }

template <class Item> void banrye_write(const std::vector<Item> &items) {
    banrye_put("[", 1);
    for (size_t index = 0; index < items.size(); index++) {
        banrye_put(",", index > 0);
        banrye_write(static_cast<const Item &>(items[index]));
    }
    banrye_put("]", 1);
}
#endif

#define main banrye_leftover_main
