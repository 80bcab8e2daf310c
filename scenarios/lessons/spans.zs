@title Spans
@title:zh 跨度
@heights 1 2 4 3 1
ZADD board 10 a 20 b 30 c 40 d 50 e
@start

@point ranks
@point span header 2
@say A span is the difference in rank between the two ends of a link. The header has rank 0 and c has rank 3, so this span is 3. Only 2 nodes lie in between, but the node that the link lands on counts too.
@say:zh 跨度是指针两端的排名之差。header 的排名是 0，c 的排名是 3，所以这个跨度是 3。两者之间只有 2 个节点，但指针落到的那个节点也要算上。

@point ranks
@point span b 1
@point span b 0
@say So a link between neighbours has span 1, on whichever lane it is.
@say:zh 所以只要两个节点紧挨着，不管在哪一层，跨度都是 1。

@point ranks
@point span header 1
@point span b 1
@point span c 1
@say Differences add up. Follow any path from the header, and the sum of its spans is the rank of the node where it ends. This path gives 2 + 1 + 1 = 4, and d has rank 4.
@say:zh 差值可以累加。从 header 出发任选一条路径，沿途跨度之和就是终点的排名。这条路径是 2 + 1 + 1 = 4，而 d 的排名正是 4。

@point ranks
@point span header 3
@point span c 2
@say This shorter path gives 3 + 1 = 4 as well. So a search finds the rank of its node on the way, at no extra cost.
@say:zh 换一条更短的路径，同样是 3 + 1 = 4。所以查找一个节点时，顺路就能算出它的排名，没有额外的代价。

@point ranks
@point span c 3
@point span e 0
@say A link to nil has a span too: the number of nodes after its start. For c that is 2, and for the last node it is 0. A search never adds these, but they let an insert treat the end of a lane like any other link.
@say:zh 指向 nil 的指针也有跨度，等于起点之后的节点数：c 的是 2，最后一个节点的是 0。查找不会累加它们，但有了它们，插入到一层的末尾就不需要特殊处理。

@ask A link passes over two nodes, and lands on a third. What is its span?
@ask:zh 一条链接越过两个节点，落在第三个上。它的跨度是多少？
@right Three | Its ends are three ranks apart.
@right:zh 三 | 两端的排名相差三。
@wrong Two | The node that it lands on counts too.
@wrong:zh 二 | 落到的那个节点也要算。
@wrong Four | The node that it starts from does not count.
@wrong:zh 四 | 出发的那个节点不算。
