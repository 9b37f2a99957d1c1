NODE* list_of(const char* text) {
    NODE* head = NULL;
    NODE** end = &head;
    for (Item item = next_item(&text); item.kind; item = next_item(&text)) {
        if (item.kind == '@') {
            NODE* target = head;
            for (long long at = 0; at < item.number; at++) target = target->next;
            *end = target;
            break;
        }
        NODE* node = NEW_NODE(NODE, item.number);
        node->val = item.number;
        node->next = NULL;
        *end = node;
        end = &node->next;
    }
    return head;
}

void print_list(const NODE* node, const char* after) {
    Seen seen = {NULL, 0, NULL, 0};
    printf("[");
    for (; node && number_of(&seen, node) < 0; node = node->next) {
        printf("%s%lld", seen.count > 0 ? "," : "", (long long)node->val);
        add_seen(&seen, node);
    }
    if (node) printf(",\"@%lld\"", number_of(&seen, node));
    printf("]%s", after);
    forget_seen(&seen);
}
