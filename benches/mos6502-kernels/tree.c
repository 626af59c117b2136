#include "common.h"

struct Node { struct Node *left, *right; u16 key; u8 count; };

static struct Node nodes[1024], *unused = nodes, *root;

static void insert(register u16 key) {
    register struct Node **link = &root;
    register struct Node *node = root;
    while (node) {
        if (node->key == key) {
            ++node->count;
            return;
        }
        link = key < node->key ? &node->left : &node->right;
        node = *link;
    }
    node = unused++;
    node->key = key;
    node->count = 1;
    *link = node;
}

static u16 weigh(struct Node *node, u8 depth) {
    if (!node)
        return 0;
    return (weigh(node->left, depth + 1) ^ node->count) + (weigh(node->right, depth + 1) ^ depth);
}

int main(void) {
    register u16 seed = 1, i;
    u8 round;
    for (i = 0; i < 1500; ++i) {
        seed = seed * 5 + 13849;
        insert(seed >> 6);
    }
    for (round = 0; round < 4; ++round)
        show(weigh(root, round));
    return 0;
}
