class Node {
public:
    int val;
    vector<Node*> neighbors;

    Node() : val(0) {}
    Node(int value) : val(value) {}
    Node(int value, vector<Node*> adjacent) : val(value), neighbors(adjacent) {}
};
