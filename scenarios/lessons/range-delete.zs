@title Deleting a range
@title:zh 删除一个范围
@heights 1 2 1 3 1 2 1
ZADD board 10 a 20 b 30 c 40 d 50 e 60 f 70 g
@start
@predict none

@pace command
@point node e
@point node f
@say ZREMRANGEBYSCORE removes the members in a range of scores, here e and f. Does each of them need a search of its own?
@say:zh ZREMRANGEBYSCORE 删除分数在某个范围内的成员，这里是 e 和 f。每删一个都要重新查找吗？
ZREMRANGEBYSCORE board 45 60
@point node d
@recap One search was enough. Once e was unlinked, f stood right after update[0]. No node before f had changed its place, so the same update[] held the predecessors of f too.
@recap:zh 查找一次就够了。e 摘除之后，紧跟在 update[0] 后面的就是 f。前面的节点都没有动，所以同一个 update[] 里存的也正是 f 的各层前驱。

@say ZREMRANGEBYRANK does the same for a range of indexes. Its one search adds up spans instead of comparing scores.
@say:zh ZREMRANGEBYRANK 按下标删除，道理相同。只是它的那一次查找不比较分数，而是累加跨度。
ZREMRANGEBYRANK board 1 2
