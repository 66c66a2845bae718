/* Linked with a C or C++ solution in a browser, in place of worker.c and rounds.c. wasm.worker.js has the two imports. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wasi/api.h>

__attribute__((import_module("banrye"), import_name("note"))) void banrye_tell(const char *kind, const char *text);
__attribute__((import_module("banrye"), import_name("refuel"))) int banrye_refuel(void);

/* Keeps the import, to which fuel.js adds the calls. */
__attribute__((export_name("banrye_keep"))) int banrye_keep(void) { return banrye_refuel(); }

void banrye_note(const char *kind, const char *text) { banrye_tell(kind, text); }

void banrye_say(int file, const char *text) {
    __wasi_ciovec_t whole = {(const uint8_t *)text, strlen(text)};
    __wasi_size_t written;
    (void)__wasi_fd_write(file, &whole, 1, &written);
}

const char *banrye_request = ""; /* the run's argument, for a probe */

__attribute__((constructor(101))) static void read_request(void) {
    static uint8_t text[1 << 16], *arguments[16];
    __wasi_size_t count, size;
    if (__wasi_args_sizes_get(&count, &size) || count < 2 || count > 16 || size > sizeof text) return;
    if (!__wasi_args_get(arguments, text)) banrye_request = (const char *)arguments[count - 1];
}

/* With no longjmp, a run has one round. */
void *banrye_allocate(size_t size) { return malloc(size); }
void banrye_release(void *place) { free(place); }
void banrye_keep_global(void *place, size_t size) {}
void banrye_rounds(void (*rewind_streams)(void)) {}
void banrye_give_up(void) { _Exit(1); }

/* The case is on the standard streams already, whatever file the solution names. */
FILE *freopen(const char *path, const char *mode, FILE *stream) {
    if (path && stream != stderr && strncmp(path, "/dev/", 5)) banrye_note("file", path);
    return stream;
}
