/** An int holds the bits of an unsigned number. */
static Object unsigned(Object number) {
    return number instanceof Integer ? Integer.toUnsignedString((Integer) number) : number;
}
