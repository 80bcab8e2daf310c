@title The forgotten span
@title:zh 漏改的跨度
@heights 1 2 4 3 1
ZADD board 10 a 20 b 30 c 40 d 50 e
@start
@predict none

@pace command above
@say This is the easiest bug to write. A short node changes no pointer on the lanes above it, so you forget that their spans must grow. In this insert, we leave that out on purpose.
@say:zh 这是最容易犯的错误：矮节点不会改动更高层的指针，于是你忘了那些层的跨度也要加一。这次插入，我们故意漏掉这一步。
@break span-above
@heights 1
ZADD board 15 f
@recap 3 spans are now too small. The picture shows the stored number first, and then the right one. But every pointer is right, so every member can still be found, and most tests would pass.
@recap:zh 现在有 3 个跨度偏小，图中前一个是实际存的值，后一个是正确值。但所有指针都是对的，每个成员照样找得到，多数测试都能通过。

@pace command
@say Even the rank of the new node comes out right, since the search for it only hops on L0.
@say:zh 就连新节点的排名也是对的，因为查找它只在 L0 上前进。
ZRANK board f

@pace move
@point span header 3
@say But any rank search that jumps over f adds a span that is too small.
@say:zh 可是求排名时只要跨过 f，就会加上一个偏小的跨度。
ZRANK board d
@recap There was no crash and no error, only a wrong number. So when you test your own list, check every span after every insert and delete. Finding the members is not enough.
@recap:zh 不崩溃，也不报错，结果却是错的。所以测试自己写的跳表时，每次插入和删除之后都要检查所有跨度，光能找到成员是不够的。
