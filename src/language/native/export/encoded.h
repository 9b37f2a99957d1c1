// Prints a codec's string, with an escape for each byte that a terminal might not show.
void print_encoded(const char* bytes, size_t length) {
    if (!bytes) {
        printf("NULL\n");
        return;
    }
    printf("\"");
    for (size_t at = 0; at < length; at++) {
        unsigned char byte = bytes[at];
        printf(byte >= ' ' && byte <= '~' && !strchr("\"\\", byte) ? "%c" : "\\%03o", byte);
    }
    printf("\"\n");
}
