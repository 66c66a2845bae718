/* Runs a copy of the solution many times in one process. See "Probes" in ../../README.md.
   Between two rounds, the globals and all that they allocated before `main` are put back byte for byte. */
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_GLOBALS = 256, MOST_KEPT = 1 << 20, ALIGNMENT = 16, MOST_FAULTS = 3 };

int main(int count, char **arguments), banrye_has_next_round(void);
void banrye_say(int file, const char *text), banrye_next_round(void);

static struct { void *place, *copy; size_t size; } kept[MOST_GLOBALS + 1];
static int kept_count, main_has_begun, in_rounds, faults_in_a_row;
static size_t kept_bytes, early_bytes;
static char *early_heap;
static jmp_buf round_ended;

void *banrye_allocate(size_t size) {
    size_t aligned = (size / ALIGNMENT + 1) * ALIGNMENT;
    if (!main_has_begun && (early_bytes += aligned) <= MOST_KEPT) {
        if (!early_heap) early_heap = malloc(MOST_KEPT);
        return early_heap + early_bytes - aligned;
    }
    void *place = malloc(size);
    if (!place) _exit(1);
    return place;
}

void banrye_release(void *place) {
    if (!early_heap || (size_t)((char *)place - early_heap) >= MOST_KEPT) free(place);
}

void banrye_keep_global(void *place, size_t size) {
    if (main_has_begun || kept_count > MOST_GLOBALS) return;
    kept[kept_count].place = place, kept[kept_count++].size = size, kept_bytes += size;
}

void banrye_give_up(void) { in_rounds ? longjmp(round_ended, 1) : _exit(1); }

#ifdef _WIN32
static void survive_faults(void) {}
#else
/* After several in a row, the heap may be spoiled. */
static void on_fault(int number) { ++faults_in_a_row < MOST_FAULTS ? banrye_give_up() : _exit(1); }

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
    if (!banrye_has_next_round() || kept_bytes > MOST_KEPT) return;
    for (int at = 0; at < kept_count; at++) kept[at].copy = memcpy(malloc(kept[at].size), kept[at].place, kept[at].size);
    survive_faults();
    for (in_rounds = 1;; banrye_next_round()) {
        static char *no_arguments[] = {"main", 0};
        const char *volatile ending = "\2\1";
        if (!setjmp(round_ended)) ending = main(1, no_arguments) ? ending : "\1", faults_in_a_row = 0;
        if (rewind_streams) rewind_streams();
        fflush(stdout), fseek(stdin, 0, SEEK_SET), banrye_say(1, ending);
        if (!banrye_has_next_round()) _exit(0);
        for (int at = 0; at < kept_count; at++) memcpy(kept[at].place, kept[at].copy, kept[at].size);
    }
}
