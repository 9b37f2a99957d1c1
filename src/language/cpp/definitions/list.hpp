struct ListNode {
    int val;
    ListNode* next;

    ListNode() : ListNode(0) {}
    ListNode(int value) : ListNode(value, nullptr) {}
    ListNode(int value, ListNode* rest) : val(value), next(rest) {}
};
