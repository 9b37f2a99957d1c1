NODE* random_list_of(const char* text) {
    Seen made = {NULL, 0, NULL, 0};
    const char* values = text;
    for (Item item = next_item(&values); item.kind; item = next_item(&values)) {
        NODE* node = NEW_NODE(NODE, item.number);
        node->val = item.number;
        add_seen(&made, node);
        next_item(&values);
    }
    for (size_t at = 0; at < made.count; at++) {
        NODE* node = (NODE*)made.nodes[at];
        next_item(&text);
        Item target = next_item(&text);
        node->next = at + 1 < made.count ? (NODE*)made.nodes[at + 1] : NULL;
        node->random = target.kind == 'n' ? NULL : (NODE*)made.nodes[target.number];
    }
    NODE* head = made.count > 0 ? (NODE*)made.nodes[0] : NULL;
    forget_seen(&made);
    return head;
}

void print_random_list(const NODE* head, const char* after) {
    Seen seen = {NULL, 0, NULL, 0};
    const NODE* rest = head;
    for (; rest && number_of(&seen, rest) < 0; rest = rest->next) add_seen(&seen, rest);
    printf("[");
    for (size_t at = 0; at < seen.count; at++) {
        const NODE* node = (const NODE*)seen.nodes[at];
        long long target = number_of(&seen, node->random);
        printf("%s[%lld,", at > 0 ? "," : "", (long long)node->val);
        if (target >= 0) {
            printf("%lld]", target);
        } else {
            printf("%s]", node->random ? "\"outside\"" : "null");
        }
    }
    if (rest) printf(",\"@%lld\"", number_of(&seen, rest));
    printf("]%s", after);
    forget_seen(&seen);
}
