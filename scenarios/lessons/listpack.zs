@title The listpack
@title:zh listpack：小集合的存法
CONFIG SET zset-max-listpack-entries 4
ZADD board 10 a 30 c 4000 dora
@start
@predict none

@pace move
@say Real Redis gives a small set no skip list at all. For up to 128 members, none longer than 64 bytes, it uses a listpack: one flat array, in order. Here the first limit is set to 4, so that you can see it reached.
@say:zh 真实的 Redis 不会给小集合建跳表。成员不超过 128 个、每个不超过 64 字节时，它用的是 listpack：一段连续、有序的数组。这里把个数的上限设成了 4，好让你看到超出时的情形。
@say An insert scans once to see whether the member is there, scans again for its place, and shifts the rest. That is O(N), but on so few bytes it is fast, and it takes far less memory than nodes do.
@say:zh 插入时先扫描一遍看成员在不在，再扫描一遍找位置，然后移动后面的项。复杂度是 O(N)，但数据这么少，其实很快，而且比节点省内存得多。
ZADD board 20 b

@say A rank needs no spans here. The scan simply counts the entries that it reads.
@say:zh 这里求排名不需要跨度，扫描时数一数读了几项就行。
ZRANK board c
@recap Why not a binary search? Each entry takes only the bytes that it needs, shown above it. A longer name or score takes more, so the middle entry has no known place.
@recap:zh 为什么不用二分查找？每一项只占它需要的字节数，标在它的上方。名字或分数越长，占得越多，所以中间那一项的位置无从得知。

@pace command
@say One more member is one too many. Redis builds a skip list and a hash table, moves each entry over, and then adds e.
@say:zh 再加一个成员就超出上限了。Redis 会建立跳表和哈希表，把各项逐个搬过去，然后添加 e。
@heights 1 2 1 3 1
ZADD board 5000 e
@recap Removing members does not turn it back. But when Redis loads a set from disk, it chooses between the two afresh, so a small one becomes a listpack again. The other lessons turn listpacks off.
@recap:zh 之后即使删掉成员，它也不会变回去。不过 Redis 从磁盘加载集合时会重新选择用哪一种，小集合就又成了 listpack。其他各课都关闭了 listpack。
