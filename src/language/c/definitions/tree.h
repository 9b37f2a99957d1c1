struct TreeNode {
    int val;
    struct TreeNode* left;
    struct TreeNode* right;
};
