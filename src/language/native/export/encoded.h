// Prints a codec's string, with an escape for each byte that a terminal might not show. It goes to
// standard error, since it is no part of the answer.
void print_encoded(const char* bytes, size_t length) {
    if (!bytes) {
        fputs("NULL\n", stderr);
        return;
    }
    fputs("\"", stderr);
    for (size_t at = 0; at < length; at++) {
        unsigned char byte = bytes[at];
        int is_plain = byte >= ' ' && byte <= '~' && !strchr("\"\\", byte);
        fprintf(stderr, is_plain ? "%c" : "\\%03o", byte);
    }
    fputs("\"\n", stderr);
}
