class Node {
public:
    int val;
    Node* next;
    Node* random;

    Node(int value) : Node(value, nullptr, nullptr) {}
    Node(int value, Node* rest, Node* any) : val(value), next(rest), random(any) {}
};
