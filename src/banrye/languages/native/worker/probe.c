/* What a copy of the solution calls. See "Probes" in ../../README.md. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { COVER = 1, WATCH = 2, MOST_CHANGES = 20000, MOST_VARIABLES = 256, LONGEST = 1 << 16 };

extern const char *banrye_request; /* the worker's */
void banrye_say(int file, const char *text);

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

/* Rounds. Between two of them, the globals and all that they allocated before `main` are put back byte for byte. */

enum { MOST_KEPT = 1 << 20, ALIGNMENT = 16 };
static struct { void *place, *copy; size_t size; } kept[MOST_VARIABLES + 1];
static int kept_count, main_has_begun, in_rounds;
static size_t kept_bytes, early_bytes;
static char *early_heap;

void *banrye_allocate(size_t size) {
    if (!main_has_begun && (early_bytes += (size / ALIGNMENT + 1) * ALIGNMENT) <= MOST_KEPT) {
        if (!early_heap) early_heap = malloc(MOST_KEPT);
        return early_heap + early_bytes - (size / ALIGNMENT + 1) * ALIGNMENT;
    }
    void *place = malloc(size);
    if (!place) _exit(1);
    return place;
}

void banrye_release(void *place) {
    if (!early_heap || (size_t)((char *)place - early_heap) >= MOST_KEPT) free(place);
}

void banrye_keep_global(void *place, size_t size) {
    if (main_has_begun || kept_count > MOST_VARIABLES) return;
    kept[kept_count].place = place, kept[kept_count++].size = size, kept_bytes += size;
}

#ifdef __wasm__ /* which has no longjmp */
void banrye_rounds(void (*rewind_streams)(void)) { main_has_begun = 1; }
static void give_up(void) { _exit(1); }
#else
#include <setjmp.h>
static jmp_buf next_round;
static int faults_in_a_row;
int main(int count, char **arguments);

static void give_up(void) { in_rounds ? longjmp(next_round, 1) : _exit(1); }

#ifdef _WIN32
static void survive_faults(void) {}
#else
#include <signal.h>
static void on_fault(int number) { ++faults_in_a_row < 3 ? give_up() : _exit(1); } /* the heap may be spoiled */

static void survive_faults(void) {
    struct sigaction action = {.sa_handler = on_fault, .sa_flags = SA_NODEFER};
    sigaction(SIGSEGV, &action, 0), sigaction(SIGBUS, &action, 0), sigaction(SIGFPE, &action, 0);
}
#endif

/* Called as `main` begins. If more than one round is asked for, it runs them all and does not return. */
void banrye_rounds(void (*rewind_streams)(void)) {
    if (main_has_begun) return;
    banrye_keep_global(early_heap, early_bytes);
    main_has_begun = 1;
    if (!strchr(unread, ',') || kept_bytes > MOST_KEPT) return;
    for (int at = 0; at < kept_count; at++) kept[at].copy = memcpy(malloc(kept[at].size), kept[at].place, kept[at].size);
    survive_faults();
    for (in_rounds = 1;; read_picks()) {
        static char *no_arguments[] = {"main", 0};
        const char *volatile ending = "\2\1";
        if (!setjmp(next_round)) ending = main(1, no_arguments) ? ending : "\1", faults_in_a_row = 0;
        if (rewind_streams) rewind_streams();
        fflush(stdout), fseek(stdin, 0, SEEK_SET), banrye_say(1, ending);
        if (!(unread = strchr(unread, ','))) _exit(0);
        unread++;
        for (int at = 0; at < kept_count; at++) memcpy(kept[at].place, kept[at].copy, kept[at].size);
    }
}
#endif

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
    if (++steps > most_steps) give_up();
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
