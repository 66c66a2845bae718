/* What a copy of the solution calls. See "Probes" in ../../README.md. */
#include <stdlib.h>
#include <string.h>

enum { COVER = 1, WATCH = 2, MOST_CHANGES = 20000, MOST_VARIABLES = 256, LONGEST = 1 << 16 };

extern const char *banrye_request; /* the worker's */
void banrye_say(int file, const char *text);
void banrye_give_up(void); /* that of rounds.c */

int banrye_pick[4096], banrye_clip;
static int mode, changes = 1, stamps[1 << 14];
static long long steps, most_steps;
static struct { const void *value; void (*write)(const void *); unsigned long long hash; } held[MOST_VARIABLES];
static char out[2 * LONGEST];
static int used;
static char *unread; /* of the request */

static void read_picks(void) {
    memset(banrye_pick, 0, sizeof banrye_pick);
    while (*unread == ' ' && unread[1] >= '0') {
        int site = strtol(unread, &unread, 10);
        banrye_pick[site] = strtol(unread, &unread, 10);
    }
    steps = 0;
}

/* After the worker's own, which has forked by then, and before the solution's. */
__attribute__((constructor(102))) static void begin(void) {
    unread = (char *)banrye_request;
    mode = strtol(unread, &unread, 10), most_steps = strtoll(unread, &unread, 10), banrye_clip = strtol(unread, &unread, 10);
    read_picks();
}

int banrye_has_next_round(void) { return strchr(unread, ',') != 0; }

void banrye_next_round(void) { unread = strchr(unread, ',') + 1, read_picks(); }

void banrye_text_out(const char *text) {
    while (*text && used < LONGEST) out[used++] = *text++;
}

void banrye_number_out(long long number) {
    char digits[24] = {0}, *first = digits + 23;
    unsigned long long left = number < 0 ? -(unsigned long long)number : number;
    do *--first = '0' + left % 10; while (left /= 10);
    if (number < 0) *--first = '-';
    banrye_text_out(first);
}

/* Every item is followed by a comma, which JSON does not allow after the last. */
void banrye_close(const char *bracket) {
    used -= out[used - 1] == ',';
    banrye_text_out(bracket);
}

static void flush(void) {
    out[used++] = '\n', out[used] = 0;
    banrye_say(2, out);
    used = 0;
}

static void start_line(const char *kind, long long number) { banrye_text_out(kind), banrye_number_out(number); }

int banrye_hit(int branch) {
    if (++steps > most_steps) banrye_give_up();
    if (!mode) return 1;
    if (!(steps & (steps - 1))) start_line("\n\1s ", steps), flush();
    if (stamps[branch] == changes) return 1;
    stamps[branch] = changes;
    start_line("\n\1h ", branch);
    if (mode == COVER) flush();
    return 1;
}

void banrye_hold(int number, int line, const void *value, void (*write)(const void *)) {
    if (mode != WATCH || changes > MOST_CHANGES) return;
    held[number].value = value, held[number].write = write;
    int before = used;
    start_line("\n\1v ", number), start_line(" ", line), banrye_text_out(" ");
    int start = used;
    write(value), banrye_close("");
    unsigned long long hash = 14695981039346656037ull; /* FNV-1a */
    for (int at = start; at < used; at++) hash = (hash ^ out[at]) * 1099511628211ull;
    if (hash == held[number].hash) used = before;
    else held[number].hash = hash, changes++, flush();
}

void banrye_look(int line) {
    for (int number = 0; mode == WATCH && number < MOST_VARIABLES; number++) {
        if (held[number].value) banrye_hold(number, line, held[number].value, held[number].write);
    }
}
