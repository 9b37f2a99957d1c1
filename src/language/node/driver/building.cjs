// Builds nodes from LeetCode's notation. An exported program gets a copy, so this requires nothing.
"use strict";

/**
 * For each kind of node, its fields beside `val`.
 * @type {Record<string, () => object>}
 */
const LINKS = {
  list: () => ({ next: null }),
  tree: () => ({ left: null, right: null }),
  graph: () => ({ neighbors: [] }),
  random_list: () => ({ next: null, random: null }),
};

/**
 * What makes a node of `Class`, whatever its constructor takes. A class that cannot hold the node's
 * fields only shares the name, and a plain object stands in for it.
 * @param {any} Class
 * @param {() => object} links
 * @returns {(val: number) => any}
 */
function makerOf(Class, links) {
  /** @type {((val: number) => any)[]} */
  const makers = [(val) => new Class(val), (val) => new Class(val, ...Object.values(links()))];
  /** @param {(val: number) => any} make */
  const works = (make) => {
    try {
      return "val" in Object.assign(make(0), links());
    } catch {
      return false;
    }
  };
  return makers.find(works) ?? ((val) => ({ val, ...links() }));
}

/**
 * @param {Record<string, unknown>} classes the class for each kind of node
 * @param {Set<unknown>} [made] gets each node that is made
 */
function buildersFor(classes, made) {
  const makers = Object.fromEntries(
    Object.entries(classes).map(([kind, Class]) => [kind, makerOf(Class, LINKS[kind])]),
  );

  /** @type {(kind: string, val: number) => any} */
  const newNode = (kind, val) => {
    const node = makers[kind](val);
    node.val = val;
    made?.add(node);
    return node;
  };

  return {
    /**
     * A last item such as "@1" leads back to the node with that index.
     * @param {any[]} values
     */
    list(values) {
      const last = values[values.length - 1];
      const hasCycle = typeof last === "string";
      const nodes = (hasCycle ? values.slice(0, -1) : values).map((val) => newNode("list", val));
      const end = hasCycle ? nodes[Number(last.slice(1))] : null;
      nodes.forEach((node, at) => (node.next = nodes[at + 1] ?? end));
      return nodes[0] ?? null;
    },

    /**
     * The values come level by level, with null for a missing child.
     * @param {(number | null)[]} values
     */
    tree(values) {
      const nodes = values.map((val) => (val === null ? null : newNode("tree", val)));
      let child = 1;
      for (const node of nodes) {
        if (node === null) continue;
        node.left = nodes[child++] ?? null;
        node.right = nodes[child++] ?? null;
      }
      return nodes[0] ?? null;
    },

    /**
     * The first node of a tree that has this value.
     * @param {number} val
     * @param {any} root
     */
    in_tree(val, root) {
      const nodes = [root];
      for (const node of nodes) {
        if (node?.val === val) return node;
        if (node !== null) nodes.push(node.left, node.right);
      }
      return null;
    },

    /**
     * The first row has the neighbours of node 1, and so on.
     * @param {number[][]} rows
     */
    graph(rows) {
      const nodes = rows.map((_, at) => newNode("graph", at + 1));
      nodes.forEach((node, at) => (node.neighbors = rows[at].map((val) => nodes[val - 1])));
      return nodes[0] ?? null;
    },

    /**
     * Each pair has a value, and the index that the node's random pointer leads to.
     * @param {any[][]} pairs
     */
    random_list(pairs) {
      const nodes = pairs.map(([val]) => newNode("random_list", val));
      pairs.forEach(([, target], at) => {
        nodes[at].next = nodes[at + 1] ?? null;
        nodes[at].random = target === null ? null : nodes[target];
      });
      return nodes[0] ?? null;
    },
  };
}

module.exports = { buildersFor };
