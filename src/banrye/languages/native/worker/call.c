/* Reads a solution()'s arguments, a JSON array on stdin, and reports its result as JSON. See call.h.
   Where a C function returns an array, the right answer follows the arguments, to give the lengths. */
#include <stdio.h>
#include <stdlib.h>

#define MOST_ARGUMENTS 64
#define MOST_DEPTH 8

void banrye_note(const char *kind, const char *text);

static char *at, *starts[MOST_ARGUMENTS], *right_answer, *out;
static long lengths[MOST_ARGUMENTS][MOST_DEPTH];
static size_t out_length, out_room;

static void skip_punctuation(void) {
    while (*at && (*at == ',' || *at == ']' || (unsigned char)*at <= ' ')) at++;
}

/* Moves past one value, and gives the number of its items. Raises `longest[level]` to the longest list of each level. */
static long pass_value(long *longest) {
    long count = 0;
    if (*at == '"') {
        for (at++; *at != '"'; at++) at += *at == '\\';
    } else if (*at == '[') {
        for (at++; *at != ']';) {
            if (*at == ',' || *at <= ' ') at++;
            else pass_value(longest + 1), count++;
        }
        if (count > *longest) *longest = count;
    } else {
        while (at[1] > ' ' && at[1] != ',' && at[1] != ']') at++;
    }
    at++;
    return count;
}

void banrye_begin(void) {
    size_t length = 0, room = 0;
    while (length == room) {
        at = realloc(at, (room = 2 * room + 4096) + 1);
        length += fread(at + length, 1, room - length, stdin);
    }
    at[length] = 0;
    skip_punctuation();
    at++;
    for (int argument = 0; argument < MOST_ARGUMENTS; argument++) {
        while (*at == ',' || *at <= ' ') at++;
        if (*at == ']') break;
        starts[argument] = at;
        pass_value(lengths[argument]);
    }
    right_answer = at;
}

void banrye_seek(int argument) { at = starts[argument]; }
long banrye_length(int argument, int level) { return lengths[argument][level]; }

long banrye_read_count(void) {
    long unused[MOST_DEPTH] = {0};
    skip_punctuation();
    char *first = at + 1;
    long count = pass_value(unused);
    at = first;
    return count;
}

/* Also reads true and false. */
long long banrye_read_whole(void) {
    skip_punctuation();
    char first = *at;
    unsigned long long value = first == 't';
    while (*at == '-' || *at >= 'a') at++;
    while (*at >= '0' && *at <= '9') value = 10 * value + (*at++ - '0');
    return first == '-' ? -value : value;
}

double banrye_read_real(void) {
    skip_punctuation();
    return strtod(at, &at);
}

static unsigned read_hex(void) {
    char digits[] = {at[0], at[1], at[2], at[3], 0};
    at += 4;
    return strtoul(digits, NULL, 16);
}

static char *read_unicode_escape(char *into) {
    unsigned point = read_hex();
    if (point >> 10 == 0x36) at += 2, point = 0x10000 + (point % 1024 << 10) + read_hex() % 1024;
    int more = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
    *into++ = more ? 0xff80 >> more | point >> 6 * more : point;
    while (more--) *into++ = 0x80 | (point >> 6 * more & 63);
    return into;
}

/* Unescapes in place: the UTF-8 is never longer than its escape. */
char *banrye_read_text(void) {
    static const char controls[128] = {['b'] = '\b', ['f'] = '\f', ['n'] = '\n', ['r'] = '\r', ['t'] = '\t'};
    skip_punctuation();
    char *start = ++at, *end = start;
    for (char next; (next = *at++) != '"';) {
        if (next != '\\') *end++ = next;
        else if ((next = *at++) == 'u') end = read_unicode_escape(end);
        else *end++ = controls[(int)next] ? controls[(int)next] : next;
    }
    *end = 0;
    return start;
}

static void put_letter(char letter) {
    if (out_length == out_room) out = realloc(out, out_room = 2 * out_room + 4096);
    out[out_length++] = letter;
}

void banrye_put(const char *json) {
    while (*json) put_letter(*json++);
}

void banrye_end(void) {
    put_letter(0);
    banrye_note("returned", out);
}

void banrye_write_flag(int value) { banrye_put(value ? "true" : "false"); }

void banrye_write_whole(long long value) {
    unsigned long long size = value < 0 ? -(unsigned long long)value : value;
    if (value < 0) put_letter('-');
    if (size >= 10) banrye_write_whole(size / 10);
    put_letter('0' + size % 10);
}

void banrye_write_real(double value) {
    char text[32];
    snprintf(text, sizeof text, "%.17g", value);
    banrye_put(value - value == 0 ? text : value > 0 ? "Infinity" : value < 0 ? "-Infinity" : "NaN");
}

void banrye_write_text(const char *text) {
    char escape[8];
    if (!text) return banrye_put("null");
    put_letter('"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\') put_letter('\\');
        if ((unsigned char)*text >= ' ') put_letter(*text);
        else snprintf(escape, sizeof escape, "\\u%04x", *text), banrye_put(escape);
    }
    put_letter('"');
}

/* C's arrays. `kind` is that of BANRYE_KIND. */

static size_t item_size(int depth, int kind) {
    return depth > 1 || kind == 's' ? sizeof(void *) : kind == 'f' ? 4 : kind == 'd' ? 8 : kind;
}

/* Each row is as long as the longest, since the function is told only one number of columns. */
static void *read_array(const long *longest, int depth, int kind) {
    char *items = calloc(*longest + !*longest, item_size(depth, kind));
    for (long index = 0, count = banrye_read_count(); index < count; index++) {
        void *item = items + index * item_size(depth, kind);
        if (depth > 1) *(void **)item = read_array(longest + 1, depth - 1, kind);
        else if (kind == 's') *(char **)item = banrye_read_text();
        else if (kind == 'f') *(float *)item = banrye_read_real();
        else if (kind == 'd') *(double *)item = banrye_read_real();
        else if (kind == 8) *(long long *)item = banrye_read_whole();
        else if (kind == 4) *(int *)item = banrye_read_whole();
        else if (kind == 2) *(short *)item = banrye_read_whole();
        else *(char *)item = banrye_read_whole();
    }
    return items;
}

void *banrye_read_array(int argument, int depth, int kind) {
    banrye_seek(argument);
    return read_array(lengths[argument], depth, kind);
}

/* Walks the right answer, and writes the returned item in the place of each of its own, as Programmers does. */
static void write_array(const char *items, int depth, int kind) {
    long count = banrye_read_count(), unused[MOST_DEPTH] = {0};
    put_letter('[');
    for (long index = 0; index < count; index++) {
        const void *item = items + index * item_size(depth, kind);
        if (index) put_letter(',');
        if (depth > 1) {
            write_array(*(char **)item, depth - 1, kind);
            continue;
        }
        skip_punctuation();
        int is_flag = *at == 't' || *at == 'f';
        pass_value(unused);
        if (kind == 's') banrye_write_text(*(char **)item);
        else if (kind == 'f' || kind == 'd') banrye_write_real(kind == 'f' ? *(float *)item : *(double *)item);
        else {
            long long value = kind == 8 ? *(long long *)item : kind == 4 ? *(int *)item
                            : kind == 2 ? *(short *)item : *(signed char *)item;
            is_flag ? banrye_write_flag(value != 0) : banrye_write_whole(value);
        }
    }
    put_letter(']');
}

void banrye_write_array(const void *items, int depth, int kind) {
    at = right_answer;
    write_array(items, depth, kind);
}
