@title Ranges
@title:zh 范围查询
@heights 1 2 4 3 1
ZADD board 10 a 20 b 30 c 40 d 50 e
@start
@predict hop

@pace move
@say ZRANGEBYSCORE returns the members between two scores, here from 25 to 40. That is one search for the first of them, and then a walk along L0, which is a plain sorted list.
@say:zh ZRANGEBYSCORE 返回分数在某个范围内的成员，这里是 25 到 40。先查找一次，定位到其中的第一个；再沿 L0 遍历，它就是一个普通的有序链表。
ZRANGEBYSCORE board 25 40
@recap A range of M members costs O(log N) for the search, and M steps for the walk. A hash table alone would have to look at every member.
@recap:zh 取出 M 个成员，代价是查找的 O(log N) 加上遍历的 M 步。如果只有哈希表，就得把所有成员都看一遍。

@pace command
@say No score lies from 32 to 38. The search only looks for the start of the range, so it must check the end when it lands.
@say:zh 没有哪个分数在 32 到 38 之间。查找只管范围的起点，所以停下之后还要检查终点。
ZRANGEBYSCORE board 32 38
@point node d
@recap The first node from 32 on is d, and its score of 40 is already past 38. So the reply is empty.
@recap:zh 从 32 起的第一个节点是 d，而它的分数 40 已经超过了 38，所以结果为空。

@say ZREVRANGEBYSCORE returns the highest score first. Its search still goes forward, to the last node in the range. Then the walk follows the backward pointers.
@say:zh ZREVRANGEBYSCORE 按分数从高到低返回。查找仍然是向前的，只不过找的是范围内的最后一个节点；然后顺着后退指针遍历。
ZREVRANGEBYSCORE board 45 15
