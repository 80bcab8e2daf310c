@title The search path
@title:zh 查找路径
@heights 1 4 1 3 2 1
ZADD board 10 a 20 b 30 c 40 d 50 e 60 f
@start
@predict update rank
@pace command

@say ZADD adds a member with a score. Before we follow each of its writes, look at what its search leaves behind. Here it adds g with score 55, and the coin makes g one lane tall.
@say:zh ZADD 添加一个成员和它的分数。逐步细看之前，先看看它的查找留下了什么。这里添加 g，分数是 55，硬币定下的层高是一层。
@heights 1
ZADD board 55 g

@point node b
@point node d
@point node e
@recap The search was the usual staircase, by way of b, d and e. The u marks are update[]: on each lane, the last node before the insertion point. You know those predecessors from the plain list.
@recap:zh 查找路径仍然是一段楼梯，依次经过 b、d、e。u 标记就是 update[]，即每一层上插入位置之前的最后一个节点，和基本跳表里的前驱一样。

@point span b 3
@point span d 2
@point span e 1
@recap Stand at g and look straight up. On each higher lane exactly one link passes overhead, and it starts at update[i]. Those links now jump one more node. So in Redis every update[i] is needed, even above the new node.
@recap:zh 站在 g 的位置往上看：每个更高的层都恰好有一条指针跨过它，起点正是 update[i]。这些指针现在都多跨了一个节点。所以在 Redis 里每个 update[i] 都用得上，即使新节点没有那么高。

@point ranks
@recap The search also adds up spans, and notes the rank of update[i] in a second array, rank[i]. It is the column on the far right. rank[0] is 5, so g got rank 6.
@recap:zh 查找还会累加跨度，把 update[i] 的排名记到另一个数组 rank[i] 里，见最右边一列。rank[0] 是 5，所以 g 的排名是 6。

@point ranks
@point node b
@point node e
@recap Subtract two of those ranks, and you have a distance. From b to e it is rank[0] - rank[3] = 5 - 2 = 3. Had g been tall enough for L3, that distance would have told it where to cut the span of b.
@recap:zh 两个排名相减就是距离：从 b 到 e 是 rank[0] - rank[3] = 5 - 2 = 3。假如 g 高到了 L3，就要靠这个距离来决定 b 的跨度在哪里断开。

@figure |gap = rank[0] - rank[i]
@figure |
@figure |// before
@figure |update[i] ────────────── old ─────────────▶ next
@figure |// after
@figure |update[i] ─ gap + 1 ─▶ x ─── old - gap ───▶ next
@figure:zh |gap = rank[0] - rank[i]
@figure:zh |
@figure:zh |// 插入前
@figure:zh |update[i] ────────────── old ─────────────▶ next
@figure:zh |// 插入后
@figure:zh |update[i] ─ gap + 1 ─▶ x ─── old - gap ───▶ next
@recap Call that distance the gap. The link into a new node x passes that many nodes and lands on x, so its span is gap + 1. The link out of x covers the rest of the old span. That one is written first, while the old span is still there.
@recap:zh 把这个距离记作 gap。指向新节点 x 的那一段跨过 gap 个节点再落到 x 上，跨度是 gap + 1；从 x 出发的那一段是原跨度剩下的部分。要趁原跨度还在，先算后一段。
