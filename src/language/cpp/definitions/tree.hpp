struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;

    TreeNode() : TreeNode(0) {}
    TreeNode(int value) : TreeNode(value, nullptr, nullptr) {}
    TreeNode(int value, TreeNode* l, TreeNode* r) : val(value), left(l), right(r) {}
};
