// The caller sets its value too.
#define NEW_NODE(Type, value) ((Type*)calloc(1, sizeof(Type)))
