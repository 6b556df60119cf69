<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English: this translation&apos;s name in the list of languages, in its own language. It also says if a model made the translation.</extracomment>
        <translatorcomment>This whole file is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>简体中文（由 AI 模型翻译）</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Today&apos;s level and food are the same for everyone</source>
        <translation>今天的关卡和食物，所有人都一样</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>第一口</translation>
    </message>
    <message>
        <source>Steer to the food, and keep off the edges.</source>
        <translation>朝食物前进，别碰到边界。</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>石柱</translation>
    </message>
    <message>
        <source>Walls are as deadly as edges. Go round them.</source>
        <translation>墙和边界一样致命，绕开它们。</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>环岛</translation>
    </message>
    <message>
        <source>One island in the middle. Either way round will do.</source>
        <translation>中间有座岛，从哪边绕都行。</translation>
    </message>
    <message>
        <source>Two Doors</source>
        <translation>两扇门</translation>
    </message>
    <message>
        <source>Go in by one door and come back by the other.</source>
        <translation>从一扇门进去，从另一扇门回来。</translation>
    </message>
    <message>
        <source>Breadcrumbs</source>
        <translation>面包屑</translation>
    </message>
    <message>
        <source>Follow the trail. Every bite makes you longer.</source>
        <translation>顺着食物走，每吃一口都会变长。</translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation>四个房间</translation>
    </message>
    <message>
        <source>Line up with the door before you reach it.</source>
        <translation>到门口之前先对准。</translation>
    </message>
    <message>
        <source>Side Exit</source>
        <translation>侧门</translation>
    </message>
    <message>
        <source>No door here. Leave on the left, come back on the right.</source>
        <translation>这里没有门。从左边出去，从右边回来。</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>瀑布</translation>
    </message>
    <message>
        <source>Fall off the bottom and you drop in at the top.</source>
        <translation>从底部落下，就会从顶部出现。</translation>
    </message>
    <message>
        <source>Inside Out</source>
        <translation>里外颠倒</translation>
    </message>
    <message>
        <source>All edges wrap: these four corners are one room.</source>
        <translation>四边互通：四个角其实是同一个房间。</translation>
    </message>
    <message>
        <source>Wormhole</source>
        <translation>虫洞</translation>
    </message>
    <message>
        <source>Enter one portal and leave by its twin, same heading.</source>
        <translation>钻进传送门，从另一端出来，方向不变。</translation>
    </message>
    <message>
        <source>Runway</source>
        <translation>跑道</translation>
    </message>
    <message>
        <source>Speed food: eat it where there is room to run.</source>
        <translation>加速食物：到跑得开的地方再吃。</translation>
    </message>
    <message>
        <source>About Turn</source>
        <translation>向后转</translation>
    </message>
    <message>
        <source>Reverse food swaps your head and tail. Watch the tail.</source>
        <translation>反转食物会让头尾互换，留意尾巴。</translation>
    </message>
    <message>
        <source>Harbours</source>
        <translation>港湾</translation>
    </message>
    <message>
        <source>Each bay has one mouth. Leave room to sail out again.</source>
        <translation>每个港湾只有一个出入口，记得留出返航的路。</translation>
    </message>
    <message>
        <source>Zipper</source>
        <translation>拉链</translation>
    </message>
    <message>
        <source>Weave between the teeth. The far end joins the near one.</source>
        <translation>在链齿间穿行，两端是相通的。</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>群岛</translation>
    </message>
    <message>
        <source>Four sealed rooms. Learn which portal leads where.</source>
        <translation>四个封闭的房间，记住每个传送门通向哪里。</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>回转赛道</translation>
    </message>
    <message>
        <source>Take the gates at speed. The course has no end.</source>
        <translation>高速穿过旗门，赛道没有尽头。</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>果园</translation>
    </message>
    <message>
        <source>Trees on every side. Turn between them in time.</source>
        <translation>四周都是树，及时在树间转弯。</translation>
    </message>
    <message>
        <source>Blind Alleys</source>
        <translation>死胡同</translation>
    </message>
    <message>
        <source>Reverse food backs you out. Or make a tight U-turn.</source>
        <translation>吃反转食物退出来，或者急转掉头。</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>The stairs wrap too. Look for the missing steps.</source>
        <translation>楼梯也是首尾相通的，找找缺失的台阶。</translation>
    </message>
    <message>
        <source>Long Tail</source>
        <translation>长尾巴</translation>
    </message>
    <message>
        <source>You start long. Leave yourself a way out.</source>
        <translation>一开局就很长，给自己留条出路。</translation>
    </message>
    <message>
        <source>Onion</source>
        <translation>洋葱</translation>
    </message>
    <message>
        <source>Ring within ring, and the doors never line up.</source>
        <translation>一圈套一圈，门却总是错开。</translation>
    </message>
    <message>
        <source>Grand Prix</source>
        <translation>大奖赛</translation>
    </message>
    <message>
        <source>A flying lap. Speed food waits on the straights.</source>
        <translation>来个飞驰圈，加速食物就在直道上。</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>Wind in to the middle. The portal there lets you out.</source>
        <translation>盘旋到中心，那里的传送门会送你出来。</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>One narrow waist. Do not meet yourself in it.</source>
        <translation>只有一处细腰，别在那里撞上自己。</translation>
    </message>
    <message>
        <source>Downtown</source>
        <translation>闹市区</translation>
    </message>
    <message>
        <source>Streets one cell wide. Choose yours at the corner.</source>
        <translation>街道只有一格宽，在路口选好方向。</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>满座</translation>
    </message>
    <message>
        <source>Almost no room to spare. Fold yourself in neat rows.</source>
        <translation>几乎没有空余，把自己一排排叠整齐。</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>Moat, gates and a secret passage. Use all you know.</source>
        <translation>护城河、城门和一条密道，使出浑身解数吧。</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>水墨</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>青柠</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>旷野</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫罗兰</translation>
    </message>
    <message>
        <source>Open Field, No Edges</source>
        <translation>无边旷野</translation>
    </message>
    <message>
        <source>Middle Field, No Edges</source>
        <translation>无边草场</translation>
    </message>
    <message>
        <source>Middle Field</source>
        <translation>草场</translation>
    </message>
    <message>
        <source>Small Field, No Edges</source>
        <translation>无边小院</translation>
    </message>
    <message>
        <source>Small Field</source>
        <translation>小院</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>庭院</translation>
    </message>
    <message>
        <source>Room for everyone, and nowhere to hide.</source>
        <translation>人人有地方，却无处可躲。</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>Four sails to duck behind.</source>
        <translation>四片风叶，可以躲在后面。</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>十字路口</translation>
    </message>
    <message>
        <source>The roads lead off one side and in at the other.</source>
        <translation>道路从一边出去，从另一边回来。</translation>
    </message>
    <message>
        <source>Trapdoors</source>
        <translation>暗门</translation>
    </message>
    <message>
        <source>Dive into a corner, and come out behind them.</source>
        <translation>钻进角落，从对手身后冒出来。</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>初试身手</translation>
    </message>
    <message>
        <source>Walls, doors, and edges that wrap.</source>
        <translation>墙、门，还有可以穿过的边缘。</translation>
    </message>
    <message>
        <source>Strange Ways</source>
        <translation>奇门异路</translation>
    </message>
    <message>
        <source>Portals, and food with a mind of its own.</source>
        <translation>传送门，还有不安分的食物。</translation>
    </message>
    <message>
        <source>The Long Haul</source>
        <translation>长途跋涉</translation>
    </message>
    <message>
        <source>Longer snakes in tighter places.</source>
        <translation>蛇更长，路更窄。</translation>
    </message>
    <message>
        <source>House Rules</source>
        <translation>各有规矩</translation>
    </message>
    <message>
        <source>Every level here plays by rules of its own.</source>
        <translation>这里的每一关都有自己的规则。</translation>
    </message>
    <message>
        <source>Clean Plate</source>
        <translation>光盘行动</translation>
    </message>
    <message>
        <source>No new food comes. Find the shortest way round.</source>
        <translation>不会出现新食物。找出最短的路线。</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>争分夺秒</translation>
    </message>
    <message>
        <source>Twelve meals before the time is up. Speed food helps.</source>
        <translation>时间用完前吃十二次。加速食物能帮上忙。</translation>
    </message>
    <message>
        <source>Big Appetite</source>
        <translation>大胃王</translation>
    </message>
    <message>
        <source>Every meal adds four cells. Mind what follows you.</source>
        <translation>每吃一次长四格。当心身后。</translation>
    </message>
    <message>
        <source>Two Heads</source>
        <translation>双头蛇</translation>
    </message>
    <message>
        <source>After every meal, the tail takes the lead.</source>
        <translation>每吃一次，尾巴就变成头。</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <translation>巨石阵</translation>
    </message>
    <message>
        <source>Every second meal raises a stone. The ring closes.</source>
        <translation>每吃两次就立起一块石头，圈子越来越小。</translation>
    </message>
    <message>
        <source>Shooting Stars</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>Stars are worth a detour, but par is not fond of them.</source>
        <translation>星星值得绕路，但会多花步数。</translation>
    </message>
    <message>
        <source>Bumper Cars</source>
        <translation>碰碰车</translation>
    </message>
    <message>
        <source>Nothing hurts here, but every bump costs time.</source>
        <translation>这里撞不疼，但每撞一次都费时间。</translation>
    </message>
    <message>
        <source>Wet Paint</source>
        <translation>油漆未干</translation>
    </message>
    <message>
        <source>Your tail never moves. Do not paint yourself in.</source>
        <translation>尾巴不会动。别把自己困住。</translation>
    </message>
    <message>
        <source>All at Once</source>
        <translation>一齐上阵</translation>
    </message>
    <message>
        <source>Two heads, rising walls and a big appetite. Good luck.</source>
        <translation>双头、长墙，再加大胃口。祝你好运。</translation>
    </message>
    <message>
        <source>Lock and Key</source>
        <translation>锁与钥匙</translation>
    </message>
    <message>
        <source>Keys, doors and crates, all on the move.</source>
        <translation>钥匙、门和箱子，一刻不停。</translation>
    </message>
    <message>
        <source>Garden Gate</source>
        <translation>花园小门</translation>
    </message>
    <message>
        <source>Take the key, and every door of its colour opens.</source>
        <translation>拿到钥匙，同色的门就会全部打开。</translation>
    </message>
    <message>
        <source>Home for Tea</source>
        <translation>回家喝茶</translation>
    </message>
    <message>
        <source>Eat eight meals, then head for the exit.</source>
        <translation>吃够八次，再前往出口。</translation>
    </message>
    <message>
        <source>With the Current</source>
        <translation>顺流而行</translation>
    </message>
    <message>
        <source>Follow an arrow or cross it, but never go against it.</source>
        <translation>箭头可以顺着走或横穿，但不能逆行。</translation>
    </message>
    <message>
        <source>Creaky Bridges</source>
        <translation>吱呀小桥</translation>
    </message>
    <message>
        <source>Fragile floor bears you once. Leave a way back.</source>
        <translation>易碎地板只能走一次，记得留条退路。</translation>
    </message>
    <message>
        <source>Mushroom Beds</source>
        <translation>蘑菇园</translation>
    </message>
    <message>
        <source>Nothing grows on bare floor. Shrink food halves you.</source>
        <translation>光秃的地板上不长食物。缩短食物让你短一半。</translation>
    </message>
    <message>
        <source>Welcome Mat</source>
        <translation>门前脚垫</translation>
    </message>
    <message>
        <source>The doors stay open while any of you is on the plate.</source>
        <translation>只要身体还压着踏板，门就一直开着。</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>搬家日</translation>
    </message>
    <message>
        <source>Push a crate onto each plate. Keep them off the edges.</source>
        <translation>把箱子推到每块踏板上，别推到边上。</translation>
    </message>
    <message>
        <source>Four Courtyards</source>
        <translation>四座庭院</translation>
    </message>
    <message>
        <source>Each key leads to the next. The arrows bring you home.</source>
        <translation>一把钥匙引出下一把，箭头会带你回家。</translation>
    </message>
    <message>
        <source>Open House</source>
        <translation>敞开家门</translation>
    </message>
    <message>
        <source>A key, a bridge, and a crate to hold the last door.</source>
        <translation>一把钥匙，一座桥，再用箱子顶住最后的门。</translation>
    </message>
    <message>
        <source>First Thoughts</source>
        <translation>小试脑筋</translation>
    </message>
    <message>
        <source>The snake waits for you. Take all the time you like.</source>
        <translation>蛇会等你，慢慢想就好。</translation>
    </message>
    <message>
        <source>Small Supper</source>
        <translation>一顿小餐</translation>
    </message>
    <message>
        <source>Eat the food, then go to the exit. There is no hurry.</source>
        <translation>吃掉食物，再走到出口。不用着急。</translation>
    </message>
    <message>
        <source>Not Just Yet</source>
        <translation>还没到时候</translation>
    </message>
    <message>
        <source>You may cross the exit. It opens once you have eaten.</source>
        <translation>出口可以先路过，吃完它才会打开。</translation>
    </message>
    <message>
        <source>Room to Turn</source>
        <translation>转身的余地</translation>
    </message>
    <message>
        <source>Take a wider turn, and give your tail time to leave.</source>
        <translation>弯绕大一点，给尾巴留出离开的时间。</translation>
    </message>
    <message>
        <source>Dessert Last</source>
        <translation>甜点留到最后</translation>
    </message>
    <message>
        <source>Across and Along</source>
        <translation>先横穿再顺行</translation>
    </message>
    <message>
        <source>You cannot go against an arrow, but you may cross it.</source>
        <translation>箭头不能逆行，但可以横穿。</translation>
    </message>
    <message>
        <source>One Good Step</source>
        <translation>只能踩一次</translation>
    </message>
    <message>
        <source>Tail First</source>
        <translation>尾巴带路</translation>
    </message>
    <message>
        <source>Reverse food turns a dead end into a way out.</source>
        <translation>有了反转食物，死胡同也能走出来。</translation>
    </message>
    <message>
        <source>Travel Light</source>
        <translation>轻装上路</translation>
    </message>
    <message>
        <source>Which Way In</source>
        <translation>从哪边进</translation>
    </message>
    <message>
        <source>You leave a portal heading the way you went in.</source>
        <translation>从传送门出来时，方向和进去时一样。</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>四个角落</translation>
    </message>
    <message>
        <source>No gap in the walls? The edges of the board all meet.</source>
        <translation>墙上没有缺口？场地的边缘是相通的。</translation>
    </message>
    <message>
        <source>Hold the Bridge</source>
        <translation>守住小桥</translation>
    </message>
    <message>
        <source>Locks and Weights</source>
        <translation>锁与重物</translation>
    </message>
    <message>
        <source>Keys, plates and crates, one move at a time.</source>
        <translation>钥匙、踏板和箱子，一步一步来。</translation>
    </message>
    <message>
        <source>Latchkey</source>
        <translation>家门钥匙</translation>
    </message>
    <message>
        <source>Fetch the key, and the door is gone for good.</source>
        <translation>拿到钥匙，门就永远消失了。</translation>
    </message>
    <message>
        <source>Plan Your Escape</source>
        <translation>先想好退路</translation>
    </message>
    <message>
        <source>Second Helping</source>
        <translation>再来一份</translation>
    </message>
    <message>
        <source>Be long enough to reach from the plate to the door.</source>
        <translation>身体要够长，才能从踏板够到门。</translation>
    </message>
    <message>
        <source>Both at Once</source>
        <translation>同时压住</translation>
    </message>
    <message>
        <source>This door wants both plates covered at the same time.</source>
        <translation>两块踏板同时压住，这扇门才会开。</translation>
    </message>
    <message>
        <source>There and Back</source>
        <translation>快去快回</translation>
    </message>
    <message>
        <source>Grow first, so your tail can hold the way back open.</source>
        <translation>先长长一些，让尾巴替你留着回来的门。</translation>
    </message>
    <message>
        <source>Stand In</source>
        <translation>替身</translation>
    </message>
    <message>
        <source>That plate is too far for you. A crate can wait there.</source>
        <translation>踏板太远了，让箱子替你压着吧。</translation>
    </message>
    <message>
        <source>A Step Back</source>
        <translation>以退为进</translation>
    </message>
    <message>
        <source>Sometimes a crate has to go the wrong way first.</source>
        <translation>有时候，箱子得先往反方向推。</translation>
    </message>
    <message>
        <source>Foot in the Door</source>
        <translation>卡住门</translation>
    </message>
    <message>
        <source>A door cannot close on a crate. Send one in ahead.</source>
        <translation>门里有箱子就关不上。让箱子先进去。</translation>
    </message>
    <message>
        <source>Mend the Floor</source>
        <translation>修补地板</translation>
    </message>
    <message>
        <source>You will leave a hole behind. A crate would just fit.</source>
        <translation>你身后会留下一个洞，箱子正好能填上。</translation>
    </message>
    <message>
        <source>Plank by Plank</source>
        <translation>一块接一块</translation>
    </message>
    <message>
        <source>Fill the near hole, then push the next crate over it.</source>
        <translation>先填近处的洞，再把另一个箱子从上面推过去。</translation>
    </message>
    <message>
        <source>Share the Load</source>
        <translation>分工合作</translation>
    </message>
    <message>
        <source>One plate is for the crate, and the other is for you.</source>
        <translation>一块踏板交给箱子，另一块交给你。</translation>
    </message>
    <message>
        <source>Heads and Tails</source>
        <translation>头与尾</translation>
    </message>
    <message>
        <source>You have two ends. Make good use of both.</source>
        <translation>你有头也有尾，两端都要用好。</translation>
    </message>
    <message>
        <source>Backing In</source>
        <translation>倒车入库</translation>
    </message>
    <message>
        <source>Your tail can reach the exit for you.</source>
        <translation>尾巴可以替你到达出口。</translation>
    </message>
    <message>
        <source>Close Behind</source>
        <translation>紧随其后</translation>
    </message>
    <message>
        <source>Your tail moves on just in time. Follow it closely.</source>
        <translation>尾巴总会及时让开，紧跟着它走吧。</translation>
    </message>
    <message>
        <source>Taking Turns</source>
        <translation>轮流带路</translation>
    </message>
    <message>
        <source>Before each bite, see where your tail will be.</source>
        <translation>每吃一口之前，先看看尾巴会在哪里。</translation>
    </message>
    <message>
        <source>Upstream</source>
        <translation>逆流而上</translation>
    </message>
    <message>
        <source>Leave your tail behind the arrow, and you can go back.</source>
        <translation>把尾巴留在箭头后面，就还能回去。</translation>
    </message>
    <message>
        <source>Room for Dessert</source>
        <translation>留点甜点</translation>
    </message>
    <message>
        <source>Save one fruit for after the mushroom.</source>
        <translation>留一份食物，等吃完缩短食物再吃。</translation>
    </message>
    <message>
        <source>Still Standing</source>
        <translation>还没塌</translation>
    </message>
    <message>
        <source>Fragile floor holds for as long as you lie on it.</source>
        <translation>只要你还压在上面，易碎地板就不会塌。</translation>
    </message>
    <message>
        <source>One Foot Ashore</source>
        <translation>留条后路</translation>
    </message>
    <message>
        <source>Keep a bit of you on the fragile floor for the way back.</source>
        <translation>留一截身子压着易碎地板，好走回头路。</translation>
    </message>
    <message>
        <source>Made to Measure</source>
        <translation>量身定做</translation>
    </message>
    <message>
        <source>Trim yourself so that your tail ends up on the exit.</source>
        <translation>把自己变短，让尾巴正好落在出口上。</translation>
    </message>
    <message>
        <source>Four Winds</source>
        <translation>四面来风</translation>
    </message>
    <message>
        <source>A portal has four sides. You will need every direction.</source>
        <translation>传送门有四个方向，每个都用得上。</translation>
    </message>
    <message>
        <source>Here and There</source>
        <translation>两地之间</translation>
    </message>
    <message>
        <source>Keep your tail on the far side of the portal as you eat.</source>
        <translation>吃东西时，把尾巴留在传送门的另一边。</translation>
    </message>
    <message>
        <source>Deep Coils</source>
        <translation>盘根错节</translation>
    </message>
    <message>
        <source>Take your time. Your body is your best tool.</source>
        <translation>慢慢来，身体就是你最好的工具。</translation>
    </message>
    <message>
        <source>Full Stretch</source>
        <translation>伸展全身</translation>
    </message>
    <message>
        <source>Grow a little, then lie across both plates at once.</source>
        <translation>先长一点，再同时压住两块踏板。</translation>
    </message>
    <message>
        <source>Mending the Road</source>
        <translation>修桥补路</translation>
    </message>
    <message>
        <source>The crate can mend one hole. Find the way to it.</source>
        <translation>箱子能填上一个洞，想办法把它推过去。</translation>
    </message>
    <message>
        <source>Sharing the Load</source>
        <translation>分工合作</translation>
    </message>
    <message>
        <source>Clear the Lane</source>
        <translation>先清路</translation>
    </message>
    <message>
        <source>Reverse food blocks a crate. Eat it, and back out.</source>
        <translation>反转食物挡住了箱子。先吃掉它，再倒着出来。</translation>
    </message>
    <message>
        <source>Left Ajar</source>
        <translation>虚掩的门</translation>
    </message>
    <message>
        <source>A door cannot close with a crate in it.</source>
        <translation>门里卡着箱子，门就关不上。</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>隔空送货</translation>
    </message>
    <message>
        <source>A crate stuck on the edge can still take the portal.</source>
        <translation>贴着边的箱子，也能走传送门。</translation>
    </message>
    <message>
        <source>One Step Too Far</source>
        <translation>多推一步</translation>
    </message>
    <message>
        <source>Push the crate past its plate, then bring it back.</source>
        <translation>先把箱子推过踏板，再把它推回来。</translation>
    </message>
    <message>
        <source>After You</source>
        <translation>您先请</translation>
    </message>
    <message>
        <source>Hold the green door open, and let the crate go first.</source>
        <translation>撑开绿色的门，让箱子先走。</translation>
    </message>
    <message>
        <source>Change of Shift</source>
        <translation>换班</translation>
    </message>
    <message>
        <source>Each meal lets your other end take over the pushing.</source>
        <translation>每吃一口，就换另一端来推箱子。</translation>
    </message>
    <message>
        <source>Tight Quarters</source>
        <translation>方寸之间</translation>
    </message>
    <message>
        <source>To get behind a crate, step where your tail just was.</source>
        <translation>想绕到箱子后面，就紧跟着尾巴走。</translation>
    </message>
    <message>
        <source>Head for the food. From there, the exit is two steps away.</source>
        <translation>先去吃食物。从那里再走两步就是出口。</translation>
    </message>
    <message>
        <source>Cross the exit, eat, and turn round in the top corner.</source>
        <translation>穿过出口，吃掉食物，再在上方的角落掉头。</translation>
    </message>
    <message>
        <source>A long snake in a small room.</source>
        <translation>小小的房间，长长的蛇。</translation>
    </message>
    <message>
        <source>Three bites, and you are done.</source>
        <translation>吃完三口就过关。</translation>
    </message>
    <message>
        <source>The nearest bite is in a dead end. Save it for last.</source>
        <translation>最近的那口在死胡同里，留到最后吃。</translation>
    </message>
    <message>
        <source>Step onto the arrow from above, and come home along it.</source>
        <translation>从上方踏上箭头，回来时顺着它走。</translation>
    </message>
    <message>
        <source>Fragile floor bears you only once.</source>
        <translation>易碎地板只能走一次。</translation>
    </message>
    <message>
        <source>Take the long way out, and save the fragile floor for last.</source>
        <translation>去时绕远路，把易碎地板留到最后。</translation>
    </message>
    <message>
        <source>Two snacks, each in a tight spot.</source>
        <translation>两份点心，都藏在狭窄的角落。</translation>
    </message>
    <message>
        <source>One meal, one mushroom and very little room.</source>
        <translation>一份食物，一个蘑菇，地方却很小。</translation>
    </message>
    <message>
        <source>Eat the mushroom first. A shorter snake can turn in that corner.</source>
        <translation>先吃蘑菇。蛇短一些，才能在那个角落转身。</translation>
    </message>
    <message>
        <source>The exit is below a portal, so make your last dive from above.</source>
        <translation>出口在传送门下方，所以最后一次要从上方钻进去。</translation>
    </message>
    <message>
        <source>Four rooms, and not a door among them.</source>
        <translation>四个房间，一扇门也没有。</translation>
    </message>
    <message>
        <source>One bridge, and food on both banks.</source>
        <translation>一座桥，两岸都有食物。</translation>
    </message>
    <message>
        <source>Grow first. The bridge holds as long as your tail is on it.</source>
        <translation>先长长一些。只要尾巴还在桥上，桥就不会塌。</translation>
    </message>
    <message>
        <source>Go up, and take the key on your way back down.</source>
        <translation>先往上走，绕回来时拿上钥匙。</translation>
    </message>
    <message>
        <source>Two keys and two doors.</source>
        <translation>两把钥匙，两扇门。</translation>
    </message>
    <message>
        <source>The green key is a trap until the red door is gone.</source>
        <translation>红门没开之前，绿钥匙是个陷阱。</translation>
    </message>
    <message>
        <source>One bite opens the exit. The door is another matter.</source>
        <translation>吃一口就能打开出口，那扇门却是另一回事。</translation>
    </message>
    <message>
        <source>Eat everything, then lie straight down across the plates.</source>
        <translation>全部吃完，再笔直向下压住两块踏板。</translation>
    </message>
    <message>
        <source>Getting in is the easy part.</source>
        <translation>进去容易，出来难。</translation>
    </message>
    <message>
        <source>That plate is a long way from its door.</source>
        <translation>那块踏板离它的门可真远。</translation>
    </message>
    <message>
        <source>Push the crate onto the plate.</source>
        <translation>把箱子推到踏板上。</translation>
    </message>
    <message>
        <source>This door shuts just before you get there.</source>
        <translation>你还没到，这扇门就关上了。</translation>
    </message>
    <message>
        <source>There is one way in, and it will not last.</source>
        <translation>入口只有一个，而且撑不了多久。</translation>
    </message>
    <message>
        <source>Twice the creaking, twice the trouble.</source>
        <translation>嘎吱两声，麻烦加倍。</translation>
    </message>
    <message>
        <source>Two plates, far apart, and only one of you.</source>
        <translation>两块踏板相隔很远，蛇却只有一条。</translation>
    </message>
    <message>
        <source>The exit is in an awkward spot.</source>
        <translation>出口的位置有点刁钻。</translation>
    </message>
    <message>
        <source>Three bites, and hardly room to turn.</source>
        <translation>三口食物，却几乎转不开身。</translation>
    </message>
    <message>
        <source>Every bite swaps your head and your tail.</source>
        <translation>每吃一口，头尾就会互换。</translation>
    </message>
    <message>
        <source>The current runs only one way.</source>
        <translation>水流只朝一个方向。</translation>
    </message>
    <message>
        <source>Three fruits and a mushroom. Plan your menu.</source>
        <translation>三个水果，一个蘑菇。安排好你的菜单。</translation>
    </message>
    <message>
        <source>This floor has seen better days.</source>
        <translation>这里的地板年久失修。</translation>
    </message>
    <message>
        <source>Thin ice, and every bite turns you round.</source>
        <translation>如履薄冰，而且每吃一口都会掉头。</translation>
    </message>
    <message>
        <source>A big snake, and a snug little exit.</source>
        <translation>蛇很大，出口却很局促。</translation>
    </message>
    <message>
        <source>A long wall, and a way round it.</source>
        <translation>一堵长墙，总有办法绕过去。</translation>
    </message>
    <message>
        <source>Dinner is served in the next room.</source>
        <translation>晚餐摆在隔壁房间。</translation>
    </message>
    <message>
        <source>Two plates, one door and a rather short snake.</source>
        <translation>两块踏板，一扇门，还有一条短短的蛇。</translation>
    </message>
    <message>
        <source>The road to the exit is crumbling.</source>
        <translation>通往出口的路快塌了。</translation>
    </message>
    <message>
        <source>The plates are at opposite ends of the room.</source>
        <translation>两块踏板分在房间两头。</translation>
    </message>
    <message>
        <source>Two crates, two plates and one snack.</source>
        <translation>两个箱子，两块踏板，一份点心。</translation>
    </message>
    <message>
        <source>Supper is waiting beside the door.</source>
        <translation>晚饭就在门边等着。</translation>
    </message>
    <message>
        <source>Two parcels, two addresses.</source>
        <translation>两个包裹，两个地址。</translation>
    </message>
    <message>
        <source>A key behind one door, and the exit behind another.</source>
        <translation>钥匙在一扇门后，出口在另一扇门后。</translation>
    </message>
    <message>
        <source>Two doors, and only one crate.</source>
        <translation>两扇门，箱子却只有一个。</translation>
    </message>
    <message>
        <source>Heavy work, with two breaks for a meal.</source>
        <translation>活儿很重，中间能吃两顿。</translation>
    </message>
    <message>
        <source>Two crates, and not a cell to spare.</source>
        <translation>两个箱子，一格空余也没有。</translation>
    </message>
    <message>
        <source>Quiet Courtyard</source>
        <translation>静谧庭院</translation>
    </message>
    <message>
        <source>Raven Tower</source>
        <translation>渡鸦之塔</translation>
    </message>
    <message>
        <source>Old Ramparts</source>
        <translation>古老城墙</translation>
    </message>
    <message>
        <source>Jester Hall</source>
        <translation>小丑大厅</translation>
    </message>
    <message>
        <source>Ivy Gate</source>
        <translation>常春藤门</translation>
    </message>
    <message>
        <source>Echo Hollow</source>
        <translation>回声洞</translation>
    </message>
    <message>
        <source>Crystal Nook</source>
        <translation>水晶角落</translation>
    </message>
    <message>
        <source>Glowworm Grotto</source>
        <translation>萤火虫洞</translation>
    </message>
    <message>
        <source>Bat Roost</source>
        <translation>蝙蝠之家</translation>
    </message>
    <message>
        <source>Silver Seam</source>
        <translation>银矿脉</translation>
    </message>
    <message>
        <source>Singing Dune</source>
        <translation>鸣沙丘</translation>
    </message>
    <message>
        <source>Lost Oasis</source>
        <translation>失落绿洲</translation>
    </message>
    <message>
        <source>Lizard Rock</source>
        <translation>蜥蜴岩</translation>
    </message>
    <message>
        <source>Amber Canyon</source>
        <translation>琥珀峡谷</translation>
    </message>
    <message>
        <source>Cactus Corner</source>
        <translation>仙人掌角</translation>
    </message>
    <message>
        <source>Mole Hill</source>
        <translation>鼹鼠丘</translation>
    </message>
    <message>
        <source>Clover Patch</source>
        <translation>三叶草地</translation>
    </message>
    <message>
        <source>Buttercup Bank</source>
        <translation>金凤花坡</translation>
    </message>
    <message>
        <source>Cricket Field</source>
        <translation>蟋蟀田野</translation>
    </message>
    <message>
        <source>Morning Dew</source>
        <translation>清晨露珠</translation>
    </message>
    <message>
        <source>Plum Lane</source>
        <translation>李子小径</translation>
    </message>
    <message>
        <source>Cherry Terrace</source>
        <translation>樱桃台</translation>
    </message>
    <message>
        <source>Hedgehog Home</source>
        <translation>刺猬之家</translation>
    </message>
    <message>
        <source>Honey Grove</source>
        <translation>蜂蜜树林</translation>
    </message>
    <message>
        <source>Late Harvest</source>
        <translation>晚秋收获</translation>
    </message>
    <message>
        <source>Puffin Point</source>
        <translation>海鹦角</translation>
    </message>
    <message>
        <source>Pebble Cove</source>
        <translation>卵石湾</translation>
    </message>
    <message>
        <source>Low Tide</source>
        <translation>退潮时分</translation>
    </message>
    <message>
        <source>Crab Island</source>
        <translation>螃蟹岛</translation>
    </message>
    <message>
        <source>Driftwood Bay</source>
        <translation>浮木湾</translation>
    </message>
    <message>
        <source>Frosty Pass</source>
        <translation>霜冻山口</translation>
    </message>
    <message>
        <source>Icicle Ledge</source>
        <translation>冰柱岩架</translation>
    </message>
    <message>
        <source>Fox Tracks</source>
        <translation>狐狸足迹</translation>
    </message>
    <message>
        <source>First Snow</source>
        <translation>初雪</translation>
    </message>
    <message>
        <source>Penguin Steps</source>
        <translation>企鹅台阶</translation>
    </message>
    <message>
        <source>Ember Ridge</source>
        <translation>余烬山脊</translation>
    </message>
    <message>
        <source>Warm Stones</source>
        <translation>暖石</translation>
    </message>
    <message>
        <source>Dragon Nest</source>
        <translation>龙巢</translation>
    </message>
    <message>
        <source>Smoky Summit</source>
        <translation>烟雾山顶</translation>
    </message>
    <message>
        <source>Cinder Path</source>
        <translation>火山灰小路</translation>
    </message>
    <message>
        <source>As you are now, you are too short for this.</source>
        <translation>你现在的长度还不够。</translation>
    </message>
    <message>
        <source>Before you take the reverse food, see where your tail will be.</source>
        <translation>吃反转食物之前，先看看尾巴会在哪里。</translation>
    </message>
    <message>
        <source>Crates can use the portal too, and so can you.</source>
        <translation>箱子可以穿过传送门，你也可以。</translation>
    </message>
    <message>
        <source>You need to be short at the right moment.</source>
        <translation>你需要在恰当的时候变短。</translation>
    </message>
    <message>
        <source>You cannot hold that door alone. Put the crate to work.</source>
        <translation>光靠你撑不住那扇门。让箱子来帮忙。</translation>
    </message>
    <message>
        <source>Before each push, make sure that you can get out again.</source>
        <translation>每次推之前，先确认自己还能出来。</translation>
    </message>
    <message>
        <source>Food makes you longer, and until you eat it, it holds you up.</source>
        <translation>食物能让你变长；吃掉之前，它还能托住你。</translation>
    </message>
    <message>
        <source>You need that crate. Where would it help most?</source>
        <translation>你需要那个箱子。放在哪里最有用？</translation>
    </message>
    <message>
        <source>A portal keeps your shape. Choose it before you go in.</source>
        <translation>传送门会保持你的形状。进去之前先摆好姿势。</translation>
    </message>
    <message>
        <source>A shut door is something to stand on.</source>
        <translation>关着的门也可以落脚。</translation>
    </message>
    <message>
        <source>Head for Heights</source>
        <translation>登高望远</translation>
    </message>
    <message>
        <source>Here, snakes fall. Learn one thing at a time.</source>
        <translation>在这里，蛇会掉下去。一次学一样。</translation>
    </message>
    <message>
        <source>Down and Up</source>
        <translation>一下一上</translation>
    </message>
    <message>
        <source>You fall, and you climb only as high as you are long.</source>
        <translation>你会下落，身子有多长就能爬多高。</translation>
    </message>
    <message>
        <source>Eat in the hollow, then stand up against the far side.</source>
        <translation>先吃掉坑里的食物，再贴着对面的坑壁立起来。</translation>
    </message>
    <message>
        <source>A Long Stretch</source>
        <translation>伸长身子</translation>
    </message>
    <message>
        <source>One cell on firm ground holds all of you up.</source>
        <translation>只要有一节踩在实地上，全身就不会掉。</translation>
    </message>
    <message>
        <source>Mind the Thorn</source>
        <translation>小心尖刺</translation>
    </message>
    <message>
        <source>Pass over a spike, but never rest on spikes alone.</source>
        <translation>可以越过尖刺，但别只靠尖刺撑着。</translation>
    </message>
    <message>
        <source>Arch over it: put your head down before your tail lifts off.</source>
        <translation>拱起身子跨过去：尾巴离地之前，先让头着地。</translation>
    </message>
    <message>
        <source>Food for Support</source>
        <translation>垫脚的果子</translation>
    </message>
    <message>
        <source>Food holds you up, until you eat it.</source>
        <translation>食物没被吃掉之前，能把你托住。</translation>
    </message>
    <message>
        <source>Rest your head on the food, then eat it from above.</source>
        <translation>先把头搭在食物上，再从上面吃掉它。</translation>
    </message>
    <message>
        <source>High Dive</source>
        <translation>高台跳水</translation>
    </message>
    <message>
        <source>You can fall into the exit, if your head passes through it.</source>
        <translation>只要头经过出口，掉进去也算数。</translation>
    </message>
    <message>
        <source>Curl up at the edge, so that your head drops right above the exit.</source>
        <translation>在边缘蜷起身子，让头从出口正上方落下。</translation>
    </message>
    <message>
        <source>Step Stool</source>
        <translation>小板凳</translation>
    </message>
    <message>
        <source>Crates can be pushed, and stood on.</source>
        <translation>箱子可以推，也可以踩。</translation>
    </message>
    <message>
        <source>Push the crate against the cliff, and climb from its top.</source>
        <translation>把箱子推到崖边，再从箱顶往上爬。</translation>
    </message>
    <message>
        <source>Stepping Stone</source>
        <translation>踏脚石</translation>
    </message>
    <message>
        <source>A door is firm ground, until you take its key.</source>
        <translation>拿到钥匙之前，门就是实地。</translation>
    </message>
    <message>
        <source>Cross by the door to fetch the key, then dive from that side.</source>
        <translation>踩着门过去拿钥匙，再从那一边跳下去。</translation>
    </message>
    <message>
        <source>All in One Piece</source>
        <translation>整条传送</translation>
    </message>
    <message>
        <source>A portal moves all of you at once, if there is room.</source>
        <translation>只要那头放得下，传送门就把你整条送过去。</translation>
    </message>
    <message>
        <source>A Leg Up</source>
        <translation>搭把手</translation>
    </message>
    <message>
        <source>Steer each snake in turn. Both must reach the exit.</source>
        <translation>轮流操控两条蛇，它们都要到达出口。</translation>
    </message>
    <message>
        <source>The short one climbs over the long one, and goes first.</source>
        <translation>让短蛇踩着长蛇先上去。</translation>
    </message>
    <message>
        <source>After a Nudge</source>
        <translation>推一把</translation>
    </message>
    <message>
        <source>Sea Stacks</source>
        <translation>海蚀柱</translation>
    </message>
    <message>
        <source>One snake, and one good idea for each rock.</source>
        <translation>一条蛇，每块礁石都要一个好主意。</translation>
    </message>
    <message>
        <source>The Grotto</source>
        <translation>岩洞</translation>
    </message>
    <message>
        <source>Reverse food swaps your head and your tail.</source>
        <translation>反转食物会让头尾互换。</translation>
    </message>
    <message>
        <source>Grow first, so that your tail is still outside when you eat in the grotto.</source>
        <translation>先长长一些，这样在洞里吃东西时尾巴还留在外面。</translation>
    </message>
    <message>
        <source>The Lobster Pot</source>
        <translation>龙虾笼</translation>
    </message>
    <message>
        <source>The key takes the floor away.</source>
        <translation>拿到钥匙，脚下就空了。</translation>
    </message>
    <message>
        <source>Save the fruit: it is your perch when the lid opens.</source>
        <translation>先留着果子：盖子打开时，它就是你的落脚点。</translation>
    </message>
    <message>
        <source>Driftwood</source>
        <translation>漂流木</translation>
    </message>
    <message>
        <source>A wide crate moves as one piece.</source>
        <translation>大箱子会整个一起移动。</translation>
    </message>
    <message>
        <source>Spikes hold a crate: bring the plank down onto the spike, and stand on it.</source>
        <translation>尖刺能托住箱子：把木板放到尖刺上，再站上去。</translation>
    </message>
    <message>
        <source>Low-Hanging Fruit</source>
        <translation>低垂的果子</translation>
    </message>
    <message>
        <source>Two bites, high above the sea.</source>
        <translation>两口美味，高悬在海面上。</translation>
    </message>
    <message>
        <source>The near fruit is your ladder to the far one, so eat it last.</source>
        <translation>近处的果子是通往远处果子的梯子，留到最后再吃。</translation>
    </message>
    <message>
        <source>Parcel Post</source>
        <translation>邮寄包裹</translation>
    </message>
    <message>
        <source>Portals take crates too.</source>
        <translation>箱子也能通过传送门。</translation>
    </message>
    <message>
        <source>Send the crate through first, and it will be your step under the exit.</source>
        <translation>先把箱子送过去，它就是出口下面的台阶。</translation>
    </message>
    <message>
        <source>Last In, First Out</source>
        <translation>后进先出</translation>
    </message>
    <message>
        <source>Any part of you that falls into a portal sets it off.</source>
        <translation>身体任何一节掉进传送门，都会触发传送。</translation>
    </message>
    <message>
        <source>Drop into the portal tail first, with your head where the exit will be.</source>
        <translation>让尾巴先掉进传送门，头则对准出口将在的位置。</translation>
    </message>
    <message>
        <source>The Well</source>
        <translation>水井</translation>
    </message>
    <message>
        <source>Put the crate on the lid: it is your step to the key, and then your landing.</source>
        <translation>把箱子推到井盖上：先踩着它拿钥匙，再靠它在井底落脚。</translation>
    </message>
    <message>
        <source>Heavy Lifting</source>
        <translation>举重</translation>
    </message>
    <message>
        <source>You can push upwards too.</source>
        <translation>也可以向上推。</translation>
    </message>
    <message>
        <source>Lift the crate and slip out from under it, so that you can push it to the cliff.</source>
        <translation>把箱子顶起来再抽身，就能把它推向崖边了。</translation>
    </message>
    <message>
        <source>The Lighthouse</source>
        <translation>灯塔</translation>
    </message>
    <message>
        <source>A key holds you up, just as food does.</source>
        <translation>钥匙和食物一样，也能托住你。</translation>
    </message>
    <message>
        <source>Leave the key where it is: you need both it and the door to stand on.</source>
        <translation>别拿钥匙：你得踩着它和门才能上去。</translation>
    </message>
    <message>
        <source>The Deep End</source>
        <translation>深水区</translation>
    </message>
    <message>
        <source>The last bite is a long way down.</source>
        <translation>最后一口在很深的地方。</translation>
    </message>
    <message>
        <source>Dive for the last bite with your tail in the exit.</source>
        <translation>把尾巴留在出口里，再俯身去吃最后一口。</translation>
    </message>
    <message>
        <source>Good Company</source>
        <translation>结伴同行</translation>
    </message>
    <message>
        <source>Nobody gets left behind.</source>
        <translation>一个都不能落下。</translation>
    </message>
    <message>
        <source>Little Brother</source>
        <translation>小弟弟</translation>
    </message>
    <message>
        <source>The little one is too short to climb at all.</source>
        <translation>小家伙太短了，一点也爬不高。</translation>
    </message>
    <message>
        <source>Catch the little one on your head, and stand up under the exit.</source>
        <translation>用头顶住小家伙，在出口下面立起来。</translation>
    </message>
    <message>
        <source>Upstairs, Downstairs</source>
        <translation>楼上楼下</translation>
    </message>
    <message>
        <source>Two corridors, and only one way out.</source>
        <translation>两条走廊，只有一个出口。</translation>
    </message>
    <message>
        <source>A portal fails if there is no room: have the one below stand in the way.</source>
        <translation>那头没有空位，传送门就不起作用：让楼下的蛇挡在那里。</translation>
    </message>
    <message>
        <source>The Gatepost</source>
        <translation>门柱</translation>
    </message>
    <message>
        <source>The key is out of reach for one snake alone.</source>
        <translation>单靠一条蛇够不着钥匙。</translation>
    </message>
    <message>
        <source>Whoever gives the leg up must wait with its head above the exit.</source>
        <translation>当垫脚的那条蛇，要把头对准出口上方等着。</translation>
    </message>
    <message>
        <source>Walk the Plank</source>
        <translation>走跳板</translation>
    </message>
    <message>
        <source>Somebody has to go down for that fruit.</source>
        <translation>总得有谁下去吃那个果子。</translation>
    </message>
    <message>
        <source>One lies still as a plank, and the other dives off it with its tail in the exit.</source>
        <translation>一条蛇躺着当跳板，另一条从上面探下去，尾巴留在出口里。</translation>
    </message>
    <message>
        <source>The Ferry</source>
        <translation>摆渡</translation>
    </message>
    <message>
        <source>The little one cannot cross the moat alone.</source>
        <translation>小家伙自己过不了护城河。</translation>
    </message>
    <message>
        <source>Drop the crate in as a pier, then be a bridge that moves a step at a time.</source>
        <translation>把箱子推下去当桥墩，再当一座一步一步往前挪的桥。</translation>
    </message>
    <message>
        <source>Pull the Rug</source>
        <translation>釜底抽薪</translation>
    </message>
    <message>
        <source>When a snake leaves, all of it goes at once.</source>
        <translation>蛇离开时，整条会一下子消失。</translation>
    </message>
    <message>
        <source>Stand one on the other, head above the exit, and let the lower one leave.</source>
        <translation>让一条蛇踩着另一条，头对准出口上方，再让下面那条先走。</translation>
    </message>
    <message>
        <source>Fair Shares</source>
        <translation>公平分配</translation>
    </message>
    <message>
        <source>One fruit, and two hungry snakes.</source>
        <translation>一个果子，两条饿蛇。</translation>
    </message>
    <message>
        <source>Leave the fruit to the little one, who needs the length more.</source>
        <translation>把果子留给小家伙，它更需要长身体。</translation>
    </message>
    <message>
        <source>Back-Seat Driver</source>
        <translation>乘客开车</translation>
    </message>
    <message>
        <source>Your friend is stranded, and the fruit is all that holds it.</source>
        <translation>朋友被困住了，全靠那个果子托着。</translation>
    </message>
    <message>
        <source>Whoever rides on top can push the carrier along, and so ride all the way home.</source>
        <translation>骑在上面的蛇可以推着下面的蛇走，一路骑回家。</translation>
    </message>
    <message>
        <source>The Watchtower</source>
        <translation>瞭望塔</translation>
    </message>
    <message>
        <source>The exit is far above both of you.</source>
        <translation>出口高高在上，你们俩都够不着。</translation>
    </message>
    <message>
        <source>Lift the crate with your friend on top, then use it as a step yourself.</source>
        <translation>把箱子连同上面的朋友一起顶起来，再自己踩着箱子上去。</translation>
    </message>
    <message>
        <source>Three Deep</source>
        <translation>叠罗汉</translation>
    </message>
    <message>
        <source>The little one is stuck on the far tower.</source>
        <translation>小家伙困在对面的塔上了。</translation>
    </message>
    <message>
        <source>Stack up: one lies still as the floor, and the next ferries the little one.</source>
        <translation>叠起来：一条躺着当地板，另一条在上面接小家伙过来。</translation>
    </message>
    <message>
        <source>That floor will not last, but the crate can help.</source>
        <translation>那块地板撑不了多久，不过箱子能帮上忙。</translation>
    </message>
    <message>
        <source>Neither snake can do it alone. Which has to leave last?</source>
        <translation>哪条蛇都无法独自完成。谁得最后离开？</translation>
    </message>
    <message>
        <source>Eat from the bank, and you are long enough to land on the post.</source>
        <translation>在岸上吃到食物，身子就够长，能落到柱子上了。</translation>
    </message>
    <message>
        <source>Lying flat, you would arrive in the rock. Enter in another shape.</source>
        <translation>平躺着过去会撞进岩石里。换个姿势再进。</translation>
    </message>
    <message>
        <source>One snake can push another, even one that it stands on.</source>
        <translation>一条蛇可以推动另一条，哪怕正踩在它身上。</translation>
    </message>
    <message>
        <source>Your friend cannot back out of the burrow, so push its tail.</source>
        <translation>朋友没法倒着退出洞口，那就推它的尾巴。</translation>
    </message>
    <message>
        <source>A long way down, and nothing soft at the bottom.</source>
        <translation>井很深，井底可不软。</translation>
    </message>
</context>
<context>
    <name>Sceneries</name>
    <message>
        <source>Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>沙漠</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>图书馆</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>果园</translation>
    </message>
    <message>
        <source>Shore</source>
        <translation>海岸</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪地</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>火山</translation>
    </message>
</context>
<context>
    <name>Skins</name>
    <message>
        <source>Diamonds</source>
        <translation>菱纹</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>斑点</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>虎纹</translation>
    </message>
    <message>
        <source>Racer</source>
        <translation>赛车</translation>
    </message>
    <message>
        <source>Viper</source>
        <translation>蝰蛇</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Chequers</source>
        <translation>棋格</translation>
    </message>
    <message>
        <source>Daisies</source>
        <translation>雏菊</translation>
    </message>
    <message>
        <source>Superstar</source>
        <translation>巨星</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1: ok: “%2”, %3×%4</source>
        <translation>%1：正常：“%2”，%3×%4</translation>
    </message>
    <message>
        <source>LEVEL...</source>
        <translation>关卡...</translation>
    </message>
    <message>
        <source>Reports each level&apos;s errors and warnings.</source>
        <translation>报告各关卡的错误和警告。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>It needs %1.</source>
        <translation>需要指定参数：%1。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>“%1”是多余的参数。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 需要 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>There is no preset “%1”. The presets are: %2.</source>
        <translation>没有预设“%1”。可用的预设：%2。</translation>
    </message>
    <message>
        <source>%1: %2 See “%1 --help”.</source>
        <translation>%1：%2 请参阅“%1 --help”。</translation>
    </message>
    <message>
        <source>Prints one JSON object a line.</source>
        <translation>每行输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>Plays by a preset: %1.</source>
        <translation>使用预设：%1。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>The number that decides where food appears.</source>
        <translation>决定食物出现位置的数字。</translation>
    </message>
    <message>
        <source>Usage: %1 [options] %2</source>
        <translation>用法：%1 [选项] %2</translation>
    </message>
    <message>
        <source>qsnake: Cannot write to standard output.</source>
        <translation>qsnake：无法写入标准输出。</translation>
    </message>
    <message>
        <source>IN OUT</source>
        <translation>输入 输出</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>edge</source>
        <comment>what a snake hit</comment>
        <translation>撞到边界</translation>
    </message>
    <message>
        <source>wall</source>
        <comment>what a snake hit</comment>
        <translation>撞墙</translation>
    </message>
    <message>
        <source>self</source>
        <comment>what a snake hit</comment>
        <translation>撞到自己</translation>
    </message>
    <message>
        <source>snake</source>
        <comment>what a snake hit</comment>
        <translation>撞到别的蛇</translation>
    </message>
    <message>
        <source>head-on</source>
        <comment>what a snake hit</comment>
        <translation>迎头相撞</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A piece and its colour.</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>seed %1: %2, score %3, length %4, moves %5, time %6 ms</source>
        <translation>种子 %1：%2，得分 %3，长度 %4，步数 %5，用时 %6 毫秒</translation>
    </message>
    <message>
        <source>Games played: %1 of %2. Moves so far: %3</source>
        <translation>已完成 %1 局，共 %2 局。累计步数：%3</translation>
    </message>
    <message>
        <source>won %1 of %2, lost %3, drawn %4, unfinished %5</source>
        <translation>共 %2 局：胜 %1，负 %3，平 %4，未结束 %5</translation>
    </message>
    <message>
        <source>moves to win: mean %1, standard deviation %2, least %3, most %4</source>
        <translation>获胜步数：平均 %1，标准差 %2，最少 %3，最多 %4</translation>
    </message>
    <message>
        <source>qsnake: Cannot open a window, since there is no display (%1). “qsnake --help” lists the commands that need none.</source>
        <translation>qsnake：没有图形显示环境，无法打开窗口（%1）。“qsnake --help”列出了无需图形显示的命令。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FILE</translation>
    </message>
    <message>
        <source>Plays a replay through, verifies its checksum, and prints its end.</source>
        <translation>完整运行一段回放，验证校验和，并输出结局。</translation>
    </message>
    <message>
        <source>Plays on an empty board, in place of LEVEL.</source>
        <translation>在空场地上游戏，而不使用关卡。</translation>
    </message>
    <message>
        <source>WxH</source>
        <translation>WxH</translation>
    </message>
    <message>
        <source>Changes a rule. It may be given several times.</source>
        <translation>更改一条规则，可多次指定。</translation>
    </message>
    <message>
        <source>RULE=VALUE</source>
        <translation>RULE=VALUE</translation>
    </message>
    <message>
        <source>Adds N computer players, up to 5.</source>
        <translation>添加 N 个电脑玩家，最多 5 个。</translation>
    </message>
    <message>
        <source>How well the rivals play: %1. The default is %2.</source>
        <translation>对手的水平：%1。默认为 %2。</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXT</translation>
    </message>
    <message>
        <source>Saves the game as a replay.</source>
        <translation>将本局保存为回放。</translation>
    </message>
    <message>
        <source>--strength needs --rivals.</source>
        <translation>--strength 需要与 --rivals 一起使用。</translation>
    </message>
    <message>
        <source>--strength takes %1, not “%2”.</source>
        <translation>--strength 只接受 %1，而不是“%2”。</translation>
    </message>
    <message>
        <source>Give LEVEL or --size, not both.</source>
        <translation>关卡和 --size 只能指定一个。</translation>
    </message>
    <message>
        <source>--size takes a size from %1x%1 to %2x%2, not “%3”.</source>
        <translation>--size 需要 %1x%1 到 %2x%2 之间的尺寸，而不是“%3”。</translation>
    </message>
    <message>
        <source>[LEVEL]</source>
        <translation>[关卡]</translation>
    </message>
    <message>
        <source>Plays without a window, and prints how each game stands.</source>
        <translation>不打开窗口进行游戏，并输出每局的状态。</translation>
    </message>
    <message>
        <source>--seed and --games run past the largest seed.</source>
        <translation>--seed 加上 --games 超出了最大的种子。</translation>
    </message>
    <message>
        <source>--record saves one game, so it cannot go with --games.</source>
        <translation>--record 只保存一局，不能与 --games 一起使用。</translation>
    </message>
    <message>
        <source>--record needs a file, since standard output has the result.</source>
        <translation>--record 需要指定文件，因为标准输出用于输出结果。</translation>
    </message>
    <message>
        <source>[FILE]</source>
        <translation>[FILE]</translation>
    </message>
    <message>
        <source>Opens the level editor.</source>
        <translation>打开关卡编辑器。</translation>
    </message>
    <message numerus="yes">
        <source>At most %n snake(s) can play.</source>
        <translation>
            <numerusform>最多只能有 %n 条蛇参加。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This level has no room for %n snake(s). The most that fit: %1.</source>
        <translation>
            <numerusform>此关卡容纳不下 %n 条蛇，最多 %1 条。</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no start.</source>
        <translation>关卡没有起点。</translation>
    </message>
    <message>
        <source>The start at %1 is off the map, which runs from 0,0 to %2.</source>
        <translation>位于 %1 的起点在地图之外，地图范围是 0,0 到 %2。</translation>
    </message>
    <message>
        <source>The start at %1 is in a wall.</source>
        <translation>位于 %1 的起点在墙里。</translation>
    </message>
    <message>
        <source>The start at %1 shares its cell with another start, food or portal.</source>
        <translation>位于 %1 的起点与其他起点、食物或传送门重叠。</translation>
    </message>
    <message>
        <source>The food at %1 is off the map, which runs from 0,0 to %2.</source>
        <translation>位于 %1 的食物在地图之外，地图范围是 0,0 到 %2。</translation>
    </message>
    <message>
        <source>The food at %1 is in a wall.</source>
        <translation>位于 %1 的食物在墙里。</translation>
    </message>
    <message>
        <source>The food at %1 shares its cell with another start, food or portal.</source>
        <translation>位于 %1 的食物与其他起点、食物或传送门重叠。</translation>
    </message>
    <message>
        <source>The portal at %1 is off the map, which runs from 0,0 to %2.</source>
        <translation>位于 %1 的传送门在地图之外，地图范围是 0,0 到 %2。</translation>
    </message>
    <message>
        <source>The portal at %1 is in a wall.</source>
        <translation>位于 %1 的传送门在墙里。</translation>
    </message>
    <message>
        <source>The portal at %1 shares its cell with another start, food or portal.</source>
        <translation>位于 %1 的传送门与其他起点、食物或传送门重叠。</translation>
    </message>
    <message>
        <source>The portals at %1 and %2 are side by side.</source>
        <translation>位于 %1 和 %2 的传送门紧挨在一起。</translation>
    </message>
    <message numerus="yes">
        <source>The snake has no room: it needs to reach at least %n cell(s) that are not dead ends.</source>
        <translation>
            <numerusform>蛇没有活动空间：至少要能到达 %n 个不在死路里的格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal takes a snake of length %1, but there is room for length %2.</source>
        <translation>达成目标需要蛇长到 %1 格，但空间只够 %2 格。</translation>
    </message>
    <message>
        <source>No snake can fill this board, so it cannot be won. Set a goal.</source>
        <translation>蛇不可能填满这个场地，因此无法获胜。请设定目标。</translation>
    </message>
    <message>
        <source>The start at %1 faces a wall or a deadly edge.</source>
        <translation>位于 %1 的起点正对着墙或致命的边界。</translation>
    </message>
    <message>
        <source>The start at %1 has room for length %2 of %3. The rest grows in play.</source>
        <translation>位于 %1 的起点只放得下 %3 格蛇身中的 %2 格，其余部分会在游戏中长出。</translation>
    </message>
    <message>
        <source>The food at %1 is out of reach.</source>
        <translation>位于 %1 的食物无法到达。</translation>
    </message>
    <message>
        <source>The food at %1 lies in a dead end.</source>
        <translation>位于 %1 的食物在死路里。</translation>
    </message>
    <message numerus="yes">
        <source>No start reaches the floor at %1 (%n sealed cell(s) in all).</source>
        <translation>
            <numerusform>从任何起点都到不了位于 %1 的地面（共有 %n 个封闭的格子）。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: error: %2</source>
        <translation>%1: 错误：%2</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: 警告：%2</translation>
    </message>
    <message>
        <source>“%1” marks a portal pair, so it has to stand twice.</source>
        <translation>“%1”表示一对传送门，因此必须出现两次。</translation>
    </message>
    <message>
        <source>The drawing is larger than %1×%1.</source>
        <translation>图案超过了 %1×%1。</translation>
    </message>
    <message>
        <source>There is no drawing in the text.</source>
        <translation>文本中没有图案。</translation>
    </message>
    <message>
        <source>That is off the board.</source>
        <translation>那里在场地之外。</translation>
    </message>
    <message>
        <source>A start or a portal is already on that cell.</source>
        <translation>该格子上已有起点或传送门。</translation>
    </message>
    <message numerus="yes">
        <source>A level has at most %n start(s).</source>
        <translation>
            <numerusform>一个关卡最多有 %n 个起点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A level has at most %n placed food(s).</source>
        <translation>
            <numerusform>一个关卡最多放置 %n 个食物。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A level has at most %n portal pair(s).</source>
        <translation>
            <numerusform>一个关卡最多有 %n 对传送门。</numerusform>
        </translation>
    </message>
    <message>
        <source>The selection cannot leave the board.</source>
        <translation>选区不能移出场地。</translation>
    </message>
    <message>
        <source>This empty line became a row of floor.</source>
        <translation>此空行已转为一行地面。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. If it is a level, save the file as UTF-8.</source>
        <translation>这不是 UTF-8 文本。如果是关卡，请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>This is not a level: the file is empty.</source>
        <translation>这不是关卡：文件是空的。</translation>
    </message>
    <message>
        <source>This is not a level: “%1” has to read “qsnake level 1”.</source>
        <translation>这不是关卡：“%1”应写作“qsnake level 1”。</translation>
    </message>
    <message>
        <source>The file is larger than a level may be (1 MiB).</source>
        <translation>文件超过了关卡的大小上限（1 MiB）。</translation>
    </message>
    <message>
        <source>“%1” stands below “map:”. Keys go above it, and the map comes last.</source>
        <translation>“%1”位于“map:”下方。键应写在它上方，地图放在最后。</translation>
    </message>
    <message>
        <source>This map row has “%1” in it. Write walls as “#” and floor as “.”.</source>
        <translation>地图的这一行含有“%1”。请用“#”表示墙，用“.”表示地面。</translation>
    </message>
    <message>
        <source>This row has only blanks. Write floor at the edges as “.”, or remove the blanks.</source>
        <translation>此行只有空格。请用“.”表示边缘的地面，或删除这些空格。</translation>
    </message>
    <message>
        <source>The map has no rows.</source>
        <translation>地图一行也没有。</translation>
    </message>
    <message>
        <source>This row&apos;s width is %1, but the map&apos;s is %2. Write floor at the edges as “.”, since blanks there do not count.</source>
        <translation>此行宽度为 %1，但地图宽度为 %2。边缘的空格不计入宽度，请用“.”表示那里的地面。</translation>
    </message>
    <message>
        <source>The map is %1×%2, but it has to be from %3×%3 to %4×%4.</source>
        <translation>地图尺寸为 %1×%2，但必须在 %3×%3 到 %4×%4 之间。</translation>
    </message>
    <message>
        <source>This map row has a tab in it. Write floor as “.”.</source>
        <translation>地图的这一行含有制表符。请用“.”表示地面。</translation>
    </message>
    <message>
        <source>The level has no start, so the snake starts at %1.</source>
        <translation>关卡没有起点，因此蛇从 %1 出发。</translation>
    </message>
    <message>
        <source>“%1” means nothing in a Nibbles level.</source>
        <translation>“%1”在 Nibbles 关卡中没有含义。</translation>
    </message>
    <message>
        <source>This row&apos;s width is %1, but a Nibbles level&apos;s is %2.</source>
        <translation>此行宽度为 %1，但 Nibbles 关卡的宽度是 %2。</translation>
    </message>
    <message>
        <source>This map&apos;s height is %1, but a Nibbles level&apos;s is %2.</source>
        <translation>此地图高度为 %1，但 Nibbles 关卡的高度是 %2。</translation>
    </message>
    <message>
        <source>The warp “%1” has more than two ends.</source>
        <translation>传送点“%1”的端点多于两个。</translation>
    </message>
    <message>
        <source>No warp leads to the exit at %1, which became floor.</source>
        <translation>没有传送点通向位于 %1 的出口，该出口已转为地面。</translation>
    </message>
    <message>
        <source>The random teleporter at %1 became floor.</source>
        <translation>位于 %1 的随机传送点已转为地面。</translation>
    </message>
    <message>
        <source>The 2×2 warps at %1 and %2 became portals of one cell.</source>
        <translation>位于 %1 和 %2 的 2×2 传送点已转为单格传送门。</translation>
    </message>
    <message>
        <source>The one-way warp between %1 and %2 became a two-way portal.</source>
        <translation>%1 与 %2 之间的单向传送点已转为双向传送门。</translation>
    </message>
    <message>
        <source>This row&apos;s width is %1. It was made %2, as the first row is.</source>
        <translation>此行宽度为 %1，已调整为与第一行相同的 %2。</translation>
    </message>
    <message>
        <source>The outer wall was dropped and the edges wrap, since some floor cannot be reached otherwise.</source>
        <translation>已去掉外墙并让边界互通，否则部分地面无法到达。</translation>
    </message>
    <message>
        <source>This nSnake level has no line “end” below its grid.</source>
        <translation>此 nSnake 关卡的网格下方缺少“end”行。</translation>
    </message>
    <message>
        <source>“%1” is missing or has a bad value.</source>
        <translation>“%1”缺失或取值有误。</translation>
    </message>
    <message>
        <source>The replay is damaged: %1</source>
        <translation>回放已损坏：%1</translation>
    </message>
    <message>
        <source>The game is longer than a replay may be (10 million moves, or 16 MiB)</source>
        <translation>本局超过了回放的长度上限（1000 万步或 16 MiB）</translation>
    </message>
    <message>
        <source>The replay does not end as its checksum says. The file was changed or damaged.</source>
        <translation>回放的结局与校验和不符。文件已被修改或损坏。</translation>
    </message>
    <message>
        <source>Its text would be larger than a level may be (1 MiB)</source>
        <translation>其文本将超过关卡的大小上限（1 MiB）</translation>
    </message>
    <message>
        <source>The file is larger than a replay may be (16 MiB).</source>
        <translation>文件超过了回放的大小上限（16 MiB）。</translation>
    </message>
    <message>
        <source>This is not a replay, which is JSON in UTF-8: %1.</source>
        <translation>这不是回放（回放是 UTF-8 编码的 JSON）：%1。</translation>
    </message>
    <message>
        <source>This is not a qsnake replay.</source>
        <translation>这不是 qsnake 回放。</translation>
    </message>
    <message>
        <source>This replay is from a newer version of qsnake.</source>
        <translation>此回放来自更新版本的 qsnake。</translation>
    </message>
    <message>
        <source>There is no level format 0. Write “qsnake level 1”.</source>
        <translation>不存在关卡格式 0。请写作“qsnake level 1”。</translation>
    </message>
    <message>
        <source>This level is in format %1, which is newer than this qsnake can read.</source>
        <translation>此关卡使用格式 %1，当前版本的 qsnake 还无法读取。</translation>
    </message>
    <message>
        <source>The level has no “map:” line.</source>
        <translation>关卡缺少“map:”行。</translation>
    </message>
    <message>
        <source>The map&apos;s rows begin on the line below “map:”.</source>
        <translation>地图应从“map:”的下一行开始。</translation>
    </message>
    <message>
        <source>“%1” is not a key that qsnake knows. It is kept, but does nothing.</source>
        <translation>qsnake 不认识键“%1”。它会被保留，但不起作用。</translation>
    </message>
    <message>
        <source>“%1” is given more than once. The last one counts.</source>
        <translation>“%1”出现了多次，以最后一次为准。</translation>
    </message>
    <message>
        <source>Unknown or repeated keys from this line on, not listed: %1.</source>
        <translation>从此行起，未列出的未知或重复的键：%1 个。</translation>
    </message>
    <message>
        <source>Wrap is one of: %1.</source>
        <extracomment>The keywords of level files, here &quot;wrap&quot; and %1, are the same in every language.</extracomment>
        <translation>wrap 的值只能是：%1。</translation>
    </message>
    <message>
        <source>A goal is one whole number from 1 to %1, in digits alone.</source>
        <translation>目标是 1 到 %1 之间的一个整数，只能用数字书写。</translation>
    </message>
    <message>
        <source>A start is a cell, a heading (%1) and a length from 1 to %2, such as “3,2 right 3”.</source>
        <translation>起点由格子、方向（%1）和 1 到 %2 的长度组成，例如“3,2 right 3”。</translation>
    </message>
    <message>
        <source>A food is a cell and a kind (%1), such as “6,2 speed”.</source>
        <translation>食物由格子和种类（%1）组成，例如“6,2 speed”。</translation>
    </message>
    <message>
        <source>A portal is two cells, such as “2,4 9,1”.</source>
        <translation>传送门由两个格子组成，例如“2,4 9,1”。</translation>
    </message>
    <message>
        <source>This looks like a map row, but there is no “map:” line above it. If it is a comment, begin it with “;”.</source>
        <translation>这看起来是地图的一行，但上方没有“map:”行。如果是注释，请以“;”开头。</translation>
    </message>
    <message>
        <source>“%1” is not of the form “key: value”.</source>
        <translation>“%1”不符合“键: 值”的格式。</translation>
    </message>
    <message>
        <source>Cannot read “%1”. %2</source>
        <extracomment>%2 is a sentence that says what is expected.</extracomment>
        <translation>无法读取“%1”。%2</translation>
    </message>
    <message>
        <source>There is no rule “%1”. The rules are: %2.</source>
        <translation>没有规则“%1”。可用的规则：%2。</translation>
    </message>
    <message>
        <source>The rule %1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>规则 %1 需要 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>The rule %1 takes on or off, not “%2”.</source>
        <translation>规则 %1 只接受 on 或 off，而不是“%2”。</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <extracomment>The name of the daily challenge&apos;s level. %1 is a date.</extracomment>
        <translation>每日挑战 %1</translation>
    </message>
    <message>
        <source>Its folder cannot be written to</source>
        <translation>无法写入所在的文件夹</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>Cannot read the file: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>Its folder cannot be made</source>
        <translation>无法创建所在的文件夹</translation>
    </message>
    <message>
        <source>Cannot save “%1”: %2.</source>
        <extracomment>%2 is a cause without its full stop, such as &quot;Its folder cannot be made&quot;.</extracomment>
        <translation>无法保存“%1”：%2。</translation>
    </message>
    <message>
        <source>Your unfinished game on “%1” (score %2) is kept under Recent Games.</source>
        <translation>你在“%1”中未结束的游戏（得分 %2）已保留在“最近的游戏”中。</translation>
    </message>
    <message>
        <source>Your games cannot be kept in “%1”: %2.</source>
        <translation>无法将你的游戏保存到“%1”：%2。</translation>
    </message>
    <message>
        <source>It is from a newer version of qsnake.</source>
        <translation>它来自更新版本的 qsnake。</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>它已损坏。</translation>
    </message>
    <message>
        <source>Another copy of qsnake is holding it</source>
        <translation>另一个 qsnake 正在占用它</translation>
    </message>
    <message>
        <source>The disk is full, or the folder read-only</source>
        <translation>磁盘已满，或文件夹为只读</translation>
    </message>
    <message>
        <source>“%1” was damaged. It is kept as “%2”.</source>
        <translation>“%1”已损坏，现保留为“%2”。</translation>
    </message>
    <message>
        <source>“%1” is left alone, so nothing is kept in it. %2</source>
        <extracomment>%2 is a sentence, such as &quot;It is damaged.&quot;</extracomment>
        <translation>“%1”将保持原样，不会存入任何内容。%2</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>Cannot move “%1” to the trash: %2.</source>
        <translation>无法将“%1”移到回收站：%2。</translation>
    </message>
    <message>
        <source>The folder for temporary files is full or read-only</source>
        <translation>临时文件夹已满或为只读</translation>
    </message>
    <message>
        <source>Speed-up food</source>
        <translation>加速食物</translation>
    </message>
    <message>
        <source>Reverse food</source>
        <translation>反转食物</translation>
    </message>
    <message>
        <source>Plain food</source>
        <translation>普通食物</translation>
    </message>
    <message>
        <source>The picture cannot be encoded</source>
        <translation>无法对图片编码</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>青柠</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫罗兰</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>水墨</translation>
    </message>
    <message>
        <source>%1 rules</source>
        <extracomment>%1 is a preset&apos;s name.</extracomment>
        <translation>%1规则</translation>
    </message>
    <message>
        <source>%1 ms a move</source>
        <translation>每步 %1 毫秒</translation>
    </message>
    <message>
        <source>%1 ms faster a food</source>
        <translation>每个食物加快 %1 毫秒</translation>
    </message>
    <message numerus="yes">
        <source>%n food(s)</source>
        <translation>
            <numerusform>%n 个食物</numerusform>
        </translation>
    </message>
    <message>
        <source>no speed-up food</source>
        <translation>无加速食物</translation>
    </message>
    <message>
        <source>no reverse food</source>
        <translation>无反转食物</translation>
    </message>
    <message>
        <source>instant turns</source>
        <translation>即时转向</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>打开关卡</translation>
    </message>
    <message>
        <source>About qsnake</source>
        <translation>关于 qsnake</translation>
    </message>
    <message>
        <source>qsnake %1

Snake for the desktop, with a level editor.
Running on Qt %2.</source>
        <translation>qsnake %1

桌面版贪吃蛇，附带关卡编辑器。
基于 Qt %2 运行。</translation>
    </message>
    <message>
        <source>A classic: green squares on black, and plain food alone.</source>
        <translation>经典：黑底绿方块，只有普通食物。</translation>
    </message>
    <message>
        <source>A classic: a slow snake with sudden boosts and instant turns.</source>
        <translation>经典：蛇速缓慢，加速突然，即时转向。</translation>
    </message>
    <message>
        <source>A classic: a fast black snake on a wide white board.</source>
        <translation>经典：宽阔的白色场地上，一条飞快的黑蛇。</translation>
    </message>
    <message>
        <source>A gliding snake and all three foods.</source>
        <translation>平滑移动的蛇，三种食物俱全。</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s), and a boost in which every meal counts double.</source>
        <translation>
            <numerusform>%n 分，并进入加速状态，其间得分翻倍。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s). Head and tail swap, but never into a trap.</source>
        <translation>
            <numerusform>%n 分。头尾互换，但绝不会让你陷入绝境。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;No Symmetry</source>
        <translation>无对称(&amp;N)</translation>
    </message>
    <message>
        <source>Mirror Left and Ri&amp;ght</source>
        <translation>左右镜像(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Mirror Top and Bottom</source>
        <translation>上下镜像(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror Both &amp;Ways</source>
        <translation>双向镜像(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Half-Turn Symmetry</source>
        <translation>中心对称(&amp;H)</translation>
    </message>
    <message>
        <source>Symmetry:</source>
        <translation>对称：</translation>
    </message>
    <message>
        <source>%1 (M for the next)</source>
        <translation>%1（按 M 切换）</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key.</extracomment>
        <translation>回车</translation>
    </message>
    <message>
        <source>Keypad %1</source>
        <extracomment>A key on the numeric keypad.</extracomment>
        <translation>小键盘 %1</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Keypad</source>
        <translation>小键盘</translation>
    </message>
    <message>
        <source>%1, %2 or %3</source>
        <translation>%1、%2、%3</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>本回合平局</translation>
    </message>
    <message>
        <source>You win the round</source>
        <translation>你赢得本回合</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 赢得本回合</translation>
    </message>
    <message>
        <source>Race the ghost: it cannot touch you</source>
        <translation>与幽灵竞速：它碰不到你</translation>
    </message>
    <message>
        <source>Ready when you are</source>
        <translation>准备好就开始吧</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>自动驾驶</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Steer or press %1 to go on.</source>
        <translation>转向或按“%1”继续。</translation>
    </message>
    <message>
        <source>Replays (*.snakereplay);;All files (*)</source>
        <translation>回放 (*.snakereplay);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>打开回放</translation>
    </message>
    <message>
        <source>Cannot Open This Replay</source>
        <translation>无法打开此回放</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>保存回放</translation>
    </message>
    <message>
        <source>Cannot Save the Replay</source>
        <translation>无法保存回放</translation>
    </message>
    <message>
        <source>It is a pipe or a device, not a file</source>
        <translation>这是管道或设备，不是文件</translation>
    </message>
    <message>
        <source>It is larger than 1 MiB.</source>
        <translation>它大于 1 MiB。</translation>
    </message>
    <message>
        <source>Cannot Open This File</source>
        <translation>无法打开此文件</translation>
    </message>
    <message>
        <source>If FILE cannot be opened, says why in a window too.</source>
        <translation>如果无法打开 FILE，同时在窗口中说明原因。</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1”已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>It would replace a file that is not a replay</source>
        <translation>这会覆盖一个不是回放的文件</translation>
    </message>
    <message>
        <source>Dashes became floor. If they are walls, write them as “#”.</source>
        <translation>短横线已当作地面。如果它们是墙，请写成“#”。</translation>
    </message>
    <message>
        <source>The code fence “```” is skipped, with all that stands outside it.</source>
        <translation>已跳过代码块标记“```”及其外面的所有内容。</translation>
    </message>
    <message>
        <source>Empty lines inside the map are skipped. If this one is a row of floor, write it with “.”.</source>
        <translation>地图中的空行会被跳过。如果这一行是地面，请用“.”写出。</translation>
    </message>
    <message>
        <source>Its name is not UTF-8, so it needs another</source>
        <translation>文件名不是 UTF-8 编码，需要改名</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. Save it as UTF-8.</source>
        <translation>它不是 UTF-8 文本。请用 UTF-8 编码保存。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>A number of seconds.</extracomment>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>There is no mode “%1”. The modes are: %2.</source>
        <translation>没有“%1”这个模式。可用的模式：%2。</translation>
    </message>
    <message>
        <source>Plays a mode: %1.</source>
        <translation>使用一种模式：%1。</translation>
    </message>
    <message>
        <source>These rules do not fit the level. %1</source>
        <translation>这些规则不适合该关卡。%1</translation>
    </message>
    <message>
        <source>%1 does not fit this level. %2</source>
        <translation>“%1”不适合这个关卡。%2</translation>
    </message>
    <message>
        <source>The goal is all the placed food, but there is none.</source>
        <translation>目标是吃完所有放置的食物，但一个也没有放置。</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n meal(s) to win, but no new food appears. Placed food: %1.</source>
        <translation>
            <numerusform>获胜需要吃 %n 个食物，但不会出现新食物。已放置的食物：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” did nothing in this level, and still does not. It is saved as “old-%1”.</source>
        <translation>“%1”在这个关卡中原本不起作用，现在也一样。它会保存为“old-%1”。</translation>
    </message>
    <message>
        <source>A seed is one whole number from 0 to %1.</source>
        <translation>种子是 0 到 %1 之间的一个整数。</translation>
    </message>
    <message>
        <source>A par is a number of moves from 1 to %1, in digits alone.</source>
        <translation>标准步数是 1 到 %1 之间的步数，只能写数字。</translation>
    </message>
    <message>
        <source>This level sets: %1</source>
        <extracomment>%1 is a rule, such as &quot;no reverse food&quot;.</extracomment>
        <translation>本关规定：%1</translation>
    </message>
    <message>
        <source>This level has too little food for it.</source>
        <translation>本关的食物不够。</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>普通</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s). Like every meal, it makes you grow.</source>
        <translation>
            <numerusform>%n 分。和其他食物一样，会让你变长。</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Bonus star</source>
        <translation>奖励星</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>奖励</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) at first, and fewer as its ring runs out.</source>
        <translation>
            <numerusform>起初值 %n 分，圆环越短分数越少。</numerusform>
        </translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Eat, grow, and keep clear of your tail.</source>
        <translation>吃食物，长身体，别咬到尾巴。</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>25 meals, against the clock.</source>
        <translation>吃 25 个，与时间赛跑。</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>闪电战</translation>
    </message>
    <message>
        <source>Score all you can in one minute.</source>
        <translation>一分钟内尽量得分。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>筑墙</translation>
    </message>
    <message>
        <source>Every second meal raises a wall.</source>
        <translation>每吃两个就升起一堵墙。</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>双头</translation>
    </message>
    <message>
        <source>Every meal swaps head and tail.</source>
        <translation>每吃一个，头尾互换。</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>盛宴</translation>
    </message>
    <message>
        <source>Food everywhere, and you grow fast.</source>
        <translation>食物遍地，长得飞快。</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>悠闲</translation>
    </message>
    <message>
        <source>Nothing can hurt you. Take your time.</source>
        <translation>不会受伤，慢慢来。</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>留痕</translation>
    </message>
    <message>
        <source>Your tail stays put. Last as long as you can.</source>
        <translation>尾巴留在原地，坚持越久越好。</translation>
    </message>
    <message>
        <source> ms a move</source>
        <translation> 毫秒/步</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The time from one move to the next.</source>
        <translation>两步之间的时间。</translation>
    </message>
    <message>
        <source> ms a meal</source>
        <translation> 毫秒/个</translation>
    </message>
    <message>
        <source>Getting faster</source>
        <translation>逐渐加快</translation>
    </message>
    <message>
        <source>Each meal takes this much off the time of a move.</source>
        <translation>每吃一个，每步的时间就缩短这么多。</translation>
    </message>
    <message>
        <source>a steady pace</source>
        <translation>匀速</translation>
    </message>
    <message>
        <source>Placed food only</source>
        <translation>仅放置的食物</translation>
    </message>
    <message>
        <source>Foods on the board</source>
        <translation>场上食物数</translation>
    </message>
    <message>
        <source>New food appears while fewer than this many lie there.</source>
        <translation>场上食物少于这个数时就会出现新的。</translation>
    </message>
    <message>
        <source>no new food</source>
        <translation>不出现新食物</translation>
    </message>
    <message>
        <source>Some food gives a boost.</source>
        <translation>有些食物会带来加速。</translation>
    </message>
    <message>
        <source>speed-up food</source>
        <translation>有加速食物</translation>
    </message>
    <message>
        <source>Some food swaps head and tail.</source>
        <translation>有些食物会让头尾互换。</translation>
    </message>
    <message>
        <source>reverse food</source>
        <translation>有反转食物</translation>
    </message>
    <message>
        <source>Moves in a boost</source>
        <translation>加速持续步数</translation>
    </message>
    <message>
        <source>How long speed-up food lasts.</source>
        <translation>加速食物的效果持续多久。</translation>
    </message>
    <message numerus="yes">
        <source>boosts of %n move(s)</source>
        <translation>
            <numerusform>加速持续 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>A boosted move</source>
        <translation>加速时每步</translation>
    </message>
    <message>
        <source>The less time it takes, the wilder the boost.</source>
        <translation>用时越少，加速越猛。</translation>
    </message>
    <message>
        <source>boosted moves at %1%</source>
        <translation>加速时每步用时 %1%</translation>
    </message>
    <message>
        <source>Instant turns</source>
        <translation>即时转向</translation>
    </message>
    <message>
        <source>A turn does not wait for the next move.</source>
        <translation>转向不必等到下一步。</translation>
    </message>
    <message>
        <source>no instant turns</source>
        <translation>无即时转向</translation>
    </message>
    <message>
        <source>Cells a meal</source>
        <translation>每次增长格数</translation>
    </message>
    <message>
        <source>How much longer each meal makes a snake.</source>
        <translation>每吃一个，蛇变长多少。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) a meal</source>
        <translation>
            <numerusform>每吃一个长 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source> meals</source>
        <translation> 个</translation>
    </message>
    <message>
        <source>No sprint</source>
        <translation>不竞速</translation>
    </message>
    <message>
        <source>So many meals are the goal, and the best time leads.</source>
        <translation>以吃到这么多为目标，用时最短者领先。</translation>
    </message>
    <message numerus="yes">
        <source>a sprint to %n meal(s)</source>
        <translation>
            <numerusform>竞速吃 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>no sprint</source>
        <translation>不竞速</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限时</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>The game ends when the time is up.</source>
        <translation>时间一到，游戏结束。</translation>
    </message>
    <message>
        <source>a limit of %1 s</source>
        <translation>限时 %1 秒</translation>
    </message>
    <message>
        <source>no time limit</source>
        <translation>不限时</translation>
    </message>
    <message>
        <source>Bonus stars</source>
        <translation>奖励星</translation>
    </message>
    <message>
        <source>Every fifth meal brings a star that soon fades.</source>
        <translation>每吃五个，出现一颗很快消失的星。</translation>
    </message>
    <message>
        <source>bonus stars</source>
        <translation>有奖励星</translation>
    </message>
    <message>
        <source>no bonus stars</source>
        <translation>无奖励星</translation>
    </message>
    <message>
        <source>Growing walls</source>
        <translation>生长的墙</translation>
    </message>
    <message>
        <source>growing walls</source>
        <translation>墙会生长</translation>
    </message>
    <message>
        <source>no growing walls</source>
        <translation>墙不生长</translation>
    </message>
    <message>
        <source>a swap at every meal</source>
        <translation>每吃一个都头尾互换</translation>
    </message>
    <message>
        <source>no twin</source>
        <translation>无双头</translation>
    </message>
    <message>
        <source>The tail never moves on.</source>
        <translation>尾巴永远不动。</translation>
    </message>
    <message>
        <source>a tail that stays</source>
        <translation>尾巴不动</translation>
    </message>
    <message>
        <source>no trail</source>
        <translation>不留痕</translation>
    </message>
    <message>
        <source>A snake waits where it would crash.</source>
        <translation>蛇快撞上时会停下等待。</translation>
    </message>
    <message>
        <source>no crashes</source>
        <translation>不会撞毁</translation>
    </message>
    <message>
        <source>real crashes</source>
        <translation>会撞毁</translation>
    </message>
    <message>
        <source>A rule is set as RULE=VALUE, such as “foods=3”, not “%1”.</source>
        <translation>规则要写成“规则=值”，例如“foods=3”，而不是“%1”。</translation>
    </message>
    <message>
        <source>plain food only</source>
        <translation>只有普通食物</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>时间到！</translation>
    </message>
    <message>
        <source>On this level: %1.</source>
        <translation>本关：%1。</translation>
    </message>
    <message>
        <source>%1 sets: %2</source>
        <translation>“%1”规定：%2</translation>
    </message>
    <message>
        <source>%1: level %2</source>
        <translation>%1：第 %2 关</translation>
    </message>
    <message>
        <source>--level needs a pack.</source>
        <translation>--level 只能用于关卡包。</translation>
    </message>
    <message>
        <source>Takes a pack’s level N, counted from 1.</source>
        <translation>取关卡包的第 N 关，从 1 数起。</translation>
    </message>
    <message>
        <source>Writes a level as OUT.snake, as a picture OUT.png, or as text to standard output if OUT is “-”. A pack becomes OUT.snakepack.</source>
        <translation>将关卡写为 输出.snake 或图片 输出.png；若 输出 为“-”，则以文本写到标准输出。关卡包写为 输出.snakepack。</translation>
    </message>
    <message>
        <source>A pack becomes a .snakepack. For one of its levels, give --level.</source>
        <translation>关卡包只能写为 .snakepack。要取其中一关，请用 --level。</translation>
    </message>
    <message>
        <source>OUT has to end in .snake, .snakepack or .png, or be “-”, not “%1”.</source>
        <translation>输出 必须以 .snake、.snakepack 或 .png 结尾，或者是“-”，不能是“%1”。</translation>
    </message>
    <message>
        <source>Names the pack. The default is OUT’s name.</source>
        <translation>关卡包的名称。默认为 输出 的文件名。</translation>
    </message>
    <message>
        <source>OUT.snakepack FILE...</source>
        <translation>输出.snakepack FILE...</translation>
    </message>
    <message>
        <source>Writes the levels of these levels and packs as one pack, in order.</source>
        <translation>将这些关卡和关卡包按顺序合成一个关卡包。</translation>
    </message>
    <message>
        <source>OUT has to end in .snakepack, not “%1”.</source>
        <translation>输出 必须以 .snakepack 结尾，不能是“%1”。</translation>
    </message>
    <message>
        <source>This is a pack. Choose one of its levels with --level.</source>
        <translation>这是关卡包。请用 --level 选择其中一关。</translation>
    </message>
    <message>
        <source>This is not a pack: the line “qsnake pack 1” is missing.</source>
        <translation>这不是关卡包：缺少“qsnake pack 1”这一行。</translation>
    </message>
    <message>
        <source>A pack has at most %L1 levels. The rest is left out.</source>
        <translation>关卡包最多有 %L1 关，其余的已略去。</translation>
    </message>
    <message>
        <source>This pack is in format %1, which this qsnake cannot read.</source>
        <translation>此关卡包的格式为 %1，这个版本的 qsnake 无法读取。</translation>
    </message>
    <message>
        <source>“levels” takes the number of levels, in digits alone.</source>
        <translation>“levels”应为关卡数，只能写数字。</translation>
    </message>
    <message>
        <source>The file is larger than a pack may be (16 MiB). The rest is left out.</source>
        <translation>文件超过了关卡包的上限（16 MiB），其余部分已略去。</translation>
    </message>
    <message numerus="yes">
        <source>The pack should have %n level(s), but has %1.</source>
        <translation>
            <numerusform>关卡包应有 %n 关，但实际有 %1 关。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>这不是 UTF-8 文本。请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>The pack is damaged, so it is left as it is</source>
        <translation>关卡包已损坏，因此保持原样</translation>
    </message>
    <message>
        <source>This is a pack, not a single level.</source>
        <translation>这是关卡包，不是单个关卡。</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>粘贴的内容</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message numerus="yes">
        <source>There is no level %1: the pack has %n level(s).</source>
        <translation>
            <numerusform>没有第 %1 关：关卡包共有 %n 关。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pack “%1” has no levels yet.</source>
        <translation>关卡包“%1”里还没有关卡。</translation>
    </message>
    <message>
        <source>“%1” has changed since, so it is left as it is.</source>
        <translation>“%1”后来有过改动，因此保持原样。</translation>
    </message>
    <message>
        <source>“%1” is too large to bring back here.</source>
        <translation>“%1”太大，无法在这里恢复。</translation>
    </message>
    <message>
        <source>%L1 / %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%L1 of %L2 won</source>
        <translation>已通过 %L1/%L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>已连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>过关啦！</translation>
    </message>
    <message>
        <source>You filled the board!</source>
        <translation>你填满了整个场地！</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>你赢得了对战！</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 赢得了对战！</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再赛一场</translation>
    </message>
    <message>
        <source>Get ready: %1</source>
        <translation>准备：%1</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Next World</source>
        <translation>下一个世界</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>下一回合</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
    <message numerus="yes">
        <source>That was the last level of “%1”, with %Ln still to win.</source>
        <translation>
            <numerusform>这是“%1”的最后一关，还有 %Ln 关等你通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every star in “%1” is yours!</source>
        <translation>“%1”的每一颗星都归你了！</translation>
    </message>
    <message>
        <source>You have won all of “%1”!</source>
        <translation>你通过了“%1”的所有关卡！</translation>
    </message>
    <message>
        <source>Just practice: nothing is earned.</source>
        <translation>只是练习，不计成绩。</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for the next star.</source>
        <translation>
            <numerusform>%Ln 步内获胜可再得一颗星。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars need the standard rules.</source>
        <translation>只有标准规则才能得星。</translation>
    </message>
    <message>
        <source>Pack complete!</source>
        <translation>关卡包通关！</translation>
    </message>
    <message>
        <source>World complete!</source>
        <translation>本世界通关！</translation>
    </message>
    <message>
        <source>The end. Well played!</source>
        <translation>全部通关，真厉害！</translation>
    </message>
    <message>
        <source>Positions so far: %L1</source>
        <translation>已搜索局面：%L1</translation>
    </message>
    <message numerus="yes">
        <source>solved in %n move(s): %1</source>
        <translation>
            <numerusform>%n 步解开：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>too large to tell, after %L1 positions</source>
        <translation>规模太大，搜索 %L1 个局面后仍无法判断</translation>
    </message>
    <message>
        <source>Gives each level up after N seconds. The default is 10.</source>
        <translation>每关最多求解 N 秒。默认为 10。</translation>
    </message>
    <message>
        <source>Finds a shortest solution of each puzzle, or proves that there is none.</source>
        <translation>为每个谜题找出最短解，或证明无解。</translation>
    </message>
    <message>
        <source>Only a puzzle with the rule %1 can be solved.</source>
        <translation>只有带规则 %1 的谜题才能求解。</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Go along it or across it, but never against it.</source>
        <translation>可以顺行或横穿，但不能逆行。</translation>
    </message>
    <message>
        <source>Bare floor</source>
        <translation>荒地</translation>
    </message>
    <message>
        <source>No new food appears on it.</source>
        <translation>这里不会出现新食物。</translation>
    </message>
    <message>
        <source>Fragile floor</source>
        <translation>易碎地板</translation>
    </message>
    <message>
        <source>It falls away behind your tail, and leaves a hole.</source>
        <translation>尾巴一离开就会塌成洞。</translation>
    </message>
    <message>
        <source>The piece at %1 is off the map, which runs from 0,0 to %2.</source>
        <translation>位于 %1 的机关在地图之外，地图范围是 0,0 到 %2。</translation>
    </message>
    <message>
        <source>The piece at %1 is in a wall.</source>
        <translation>位于 %1 的机关在墙里。</translation>
    </message>
    <message>
        <source>The piece at %1 shares its cell. Only a crate or a start may stand on a plate.</source>
        <translation>位于 %1 的机关与别的东西同格。只有箱子或起点可以放在踏板上。</translation>
    </message>
    <message>
        <source>At %1, a door, plate, exit or portal needs plain or bare floor.</source>
        <translation>在 %1，门、踏板、出口或传送门需要普通地板或荒地。</translation>
    </message>
    <message>
        <source>The door at %1 has no key or plate of its colour.</source>
        <translation>位于 %1 的门没有同色的钥匙或踏板。</translation>
    </message>
    <message>
        <source>The key or plate at %1 has no door of its colour.</source>
        <translation>位于 %1 的钥匙或踏板没有同色的门。</translation>
    </message>
    <message>
        <source>The goal is a crate on every plate, so it takes plates, and at least as many crates.</source>
        <translation>目标是每块踏板上都有箱子，所以要有踏板，箱子也不能比踏板少。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Take it, and every door of its colour is gone.</source>
        <translation>拿到它，同色的门就全部消失。</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>A key or the plates of its colour open it. It never shuts on a snake or a crate.</source>
        <translation>同色的钥匙或踏板能打开它。门不会夹住蛇或箱子。</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>踏板</translation>
    </message>
    <message>
        <source>While snakes or crates lie on all plates of a colour, its doors are open.</source>
        <translation>同色的踏板都被蛇或箱子压住时，这种颜色的门就开着。</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Push it, if there is room behind it. It holds a plate down, or fills a hole.</source>
        <translation>后面有空位就能推动。它能压住踏板，也能填洞。</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>It lights up once the goal is met. Reach it to win.</source>
        <translation>达成目标后它会亮起，到达即获胜。</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>“%1” is not a piece on this drawing.</source>
        <translation>“%1”不是这幅图上的机关。</translation>
    </message>
    <message>
        <source>A level has at most %L1 pieces.</source>
        <translation>一个关卡最多有 %L1 个机关。</translation>
    </message>
    <message>
        <source>This map row has “%1” in it. That needs “qsnake level 2” in the first line.</source>
        <translation>地图的这一行含有“%1”。这需要第一行是“qsnake level 2”。</translation>
    </message>
    <message numerus="yes">
        <source>The pack was cut short, and has only %1 of its %n level(s) whole. Copy it again, down to the line “qsnake end”.</source>
        <translation>
            <numerusform>关卡包不完整，%n 关中只有 %1 关完好。请重新复制，一直到“qsnake end”这一行。</numerusform>
        </translation>
    </message>
    <message>
        <source>A goal is “all”, “crates”, or one whole number from 1 to %1.</source>
        <translation>目标是“all”、“crates”或 1 到 %1 之间的一个整数。</translation>
    </message>
    <message>
        <source>This piece is a cell and a colour (%1), such as “5,2 blue”.</source>
        <translation>这个机关由格子和颜色（%1）组成，例如“5,2 blue”。</translation>
    </message>
    <message>
        <source>This piece is one cell, such as “5,2”.</source>
        <translation>这个机关只需一个格子，例如“5,2”。</translation>
    </message>
    <message>
        <source>A Sokoban level has one player (“@” or “+”), but this one has %1.</source>
        <translation>Sokoban 关卡应有一个玩家（“@”或“+”），但这一关有 %1 个。</translation>
    </message>
    <message>
        <source>A puzzle has no modes.</source>
        <translation>谜题没有模式。</translation>
    </message>
    <message>
        <source>Shrink food</source>
        <translation>缩短食物</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>缩短</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s), and you lose the rear half of your length.</source>
        <translation>
            <numerusform>%n 分，并失去后半截身体。</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>The snake moves only when it is steered, and moves can be undone.</source>
        <translation>蛇只在转向时移动，每一步都可以撤销。</translation>
    </message>
    <message>
        <source>one move at a time</source>
        <translation>一次走一步</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解开了！</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>慢慢想</translation>
    </message>
    <message>
        <source>The rest of this pack did not arrive. Ask for it again.</source>
        <translation>这个关卡包的其余部分没有收到，请再要一份。</translation>
    </message>
    <message>
        <source>Solve it without a hint for more stars.</source>
        <translation>不用提示解开，可得更多星。</translation>
    </message>
    <message>
        <source>Without new food no snake can fill this board. Set a goal, or add an exit.</source>
        <translation>没有新食物，蛇无法填满这个场地。请设定目标，或加一个出口。</translation>
    </message>
    <message>
        <source>This Sokoban level is not closed by walls. Is a row missing, or an empty line in it?</source>
        <translation>这个 Sokoban 关卡没有被墙围住。是不是少了一行，或者中间有空行？</translation>
    </message>
    <message>
        <source>Scales a picture to so many cells.</source>
        <translation>把图片缩放到这么多格。</translation>
    </message>
    <message>
        <source>--start takes one symbol.</source>
        <translation>--start 需要一个符号。</translation>
    </message>
    <message>
        <source>“%1” cannot be both wall and start.</source>
        <translation>“%1”不能既是墙又是起点。</translation>
    </message>
    <message>
        <source>--size is for a picture.</source>
        <translation>--size 只用于图片。</translation>
    </message>
    <message>
        <source>The grid has no “%1” for --start.</source>
        <translation>网格中没有 --start 指定的“%1”。</translation>
    </message>
    <message>
        <source>--wall, --start and --size make a single level, not a pack.</source>
        <translation>--wall、--start 和 --size 只能生成单个关卡，不能生成关卡包。</translation>
    </message>
    <message>
        <source>Put the cursor on floor first.</source>
        <translation>请先把光标放在地面上。</translation>
    </message>
    <message>
        <source>There is a wall on that cell.</source>
        <translation>那一格是墙。</translation>
    </message>
    <message>
        <source>That needs plain or bare floor.</source>
        <translation>它需要普通地面或荒地。</translation>
    </message>
    <message>
        <source>Something is already on that cell.</source>
        <translation>那一格已经有东西了。</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>起点 %1</translation>
    </message>
    <message>
        <source>Portal to %1</source>
        <translation>通往 %1 的传送门</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>none</source>
        <comment>of the symbols</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Read as a grid of %1×%2. Wall: %3. Floor: %4.</source>
        <translation>已按 %1×%2 的网格读取。墙：%3。地面：%4。</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>an empty cell of a grid</comment>
        <translation>空白</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>This is not a level. %1</source>
        <translation>这不是关卡。%1</translation>
    </message>
    <message>
        <source>This is not a level: the line “qsnake level 1” is missing. %1</source>
        <translation>这不是关卡：缺少“qsnake level 1”这一行。%1</translation>
    </message>
    <message>
        <source>This picture of %1 pixels is too large. The limits are %L2 pixels a side, and 16 MiB.</source>
        <translation>这张 %1 像素的图片太大了。上限是每边 %L2 像素、16 MiB。</translation>
    </message>
    <message>
        <source>This picture has %1 pixels, but a board is from %2×%2 to %3×%3. Give a size with “qsnake convert --size WxH”, or open it in the editor.</source>
        <translation>这张图片有 %1 像素，而场地须在 %2×%2 到 %3×%3 之间。请用“qsnake convert --size WxH”指定大小，或在编辑器中打开。</translation>
    </message>
    <message>
        <source>This picture is damaged: %1</source>
        <translation>这张图片已损坏：%1</translation>
    </message>
    <message>
        <source>Read as a picture. Dark became wall, and light or transparent became floor.</source>
        <translation>已按图片读取。深色变成墙，浅色或透明变成地面。</translation>
    </message>
    <message>
        <source>This row’s width is %1, but the grid’s is %2.</source>
        <translation>这一行的宽度是 %1，而网格的宽度是 %2。</translation>
    </message>
    <message>
        <source>“%1” stands inside the grid. Give each level a file of its own.</source>
        <translation>“%1”位于网格中间。请把每个关卡放在单独的文件里。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n line(s) outside the grid: “%1”.</source>
        <translation>
            <numerusform>已跳过网格之外的 %n 行：“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Levels, packs, grids and pictures (%1);;All files (*)</source>
        <translation>关卡、关卡包、网格和图片 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Quarter-Turn Symmetry</source>
        <translation>四分之一圈对称(&amp;Q)</translation>
    </message>
    <message>
        <source>Next S&amp;ymmetry</source>
        <translation>下一种对称(&amp;Y)</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>a level</comment>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>a level</comment>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>a level</comment>
        <translation>困难</translation>
    </message>
    <message>
        <source>Very hard</source>
        <comment>a level</comment>
        <translation>很难</translation>
    </message>
    <message>
        <source>The autopilot is playing. Wins: %1</source>
        <translation>自动驾驶正在试玩，已获胜 %1 局。</translation>
    </message>
    <message>
        <source>Stopped. Wins so far: %1 of %2.</source>
        <translation>已停止。目前 %2 局中获胜 %1 局。</translation>
    </message>
    <message numerus="yes">
        <source>The autopilot found no win in %n game(s). There may still be one.</source>
        <translation>
            <numerusform>自动驾驶试了 %n 局都没有获胜，但仍可能有办法通关。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every win was too long to watch.</source>
        <translation>每次获胜都太长，无法观看。</translation>
    </message>
    <message>
        <source>With such a player on every start:</source>
        <translation>每个起点都是这样的玩家时：</translation>
    </message>
    <message>
        <source>Start %1 at %2 wins %3%</source>
        <extracomment>%2 is a cell, such as &quot;3,4&quot;.</extracomment>
        <translation>起点 %1（%2）赢 %3%</translation>
    </message>
    <message>
        <source>Nobody wins %1%</source>
        <translation>无人获胜 %1%</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>There is no scenery “%1”, so the level looks plain. The sceneries are: %2.</source>
        <translation>没有“%1”这种场景，关卡将使用朴素外观。可用的场景有：%2。</translation>
    </message>
    <message>
        <source>This grid has the symbols %1, and it is not clear what each means. Name the walls and the start with “qsnake convert --wall CHARS --start CHAR”, or open it in the editor.</source>
        <translation>这个网格含有符号 %1，无法确定各自的含义。请用“qsnake convert --wall CHARS --start CHAR”指明墙和起点，或在编辑器中打开。</translation>
    </message>
    <message>
        <source>The first column numbers the rows, and is skipped.</source>
        <translation>第一列是行号，已跳过。</translation>
    </message>
    <message numerus="yes">
        <source>Made for a match of %n snake(s)</source>
        <translation>
            <numerusform>为 %n 条蛇的对战而设计</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gave up %n time(s), after too long without eating.</source>
        <translation>
            <numerusform>它因太久没吃到食物而放弃了 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>A gap of about ten points may be chance.</source>
        <translation>十个百分点左右的差距可能只是运气。</translation>
    </message>
    <message>
        <source>No round trip through every cell was found, so this board is hard to fill, or impossible.</source>
        <translation>没有找到经过每一格的环路，所以这个场地很难填满，甚至无法填满。</translation>
    </message>
    <message>
        <source>A snake takes marked and unmarked cells by turns, and too many are marked. Walling some of them evens that out.</source>
        <translation>蛇总是交替经过有标记和无标记的格子，而有标记的太多了。把其中几格改成墙即可持平。</translation>
    </message>
    <message>
        <source>These rooms have one door each. A snake has only two ends to leave in them.</source>
        <translation>这些房间各只有一个门，而蛇只有头尾两端可以留在里面。</translation>
    </message>
    <message>
        <source>These cells share too few ways in and out for one snake to pass through them all. Open a wall beside them.</source>
        <translation>这些格子共用的出入口太少，一条蛇无法全部经过。请拆掉旁边的一面墙。</translation>
    </message>
    <message>
        <source>The autopilot’s crashes: %1</source>
        <translation>自动驾驶撞毁：%1</translation>
    </message>
    <message>
        <source>%1: a player who sometimes slips wins %2% of games.</source>
        <extracomment>%1 is a word such as &quot;Easy&quot;.</extracomment>
        <translation>%1：偶尔失误的玩家能赢 %2% 的对局。</translation>
    </message>
    <message>
        <source>Steer to start: %1. Or click, or swipe. %2 pauses.</source>
        <extracomment>%1 names the steering keys, and %2 is a key.</extracomment>
        <translation>转向即可开始：%1，也可点击或滑动。按“%2”暂停。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Z undoes, R restarts.</source>
        <translation>Z 撤销，R 重来。</translation>
    </message>
    <message>
        <source>arrow</source>
        <comment>what a snake hit</comment>
        <translation>逆着箭头</translation>
    </message>
    <message>
        <source>hole</source>
        <comment>what a snake hit</comment>
        <translation>掉进洞里</translation>
    </message>
    <message>
        <source>door</source>
        <comment>what a snake hit</comment>
        <translation>撞到门</translation>
    </message>
    <message>
        <source>crate</source>
        <comment>what a snake hit</comment>
        <translation>撞到箱子</translation>
    </message>
    <message>
        <source>It is too large to read.</source>
        <translation>它太大，无法读取。</translation>
    </message>
    <message>
        <source>It would be too large to read</source>
        <translation>它会大到无法读取</translation>
    </message>
    <message>
        <source>A snake that enters the portal at %1 is sure to crash.</source>
        <translation>进入 %1 处传送门的蛇一定会撞毁。</translation>
    </message>
    <message>
        <source>Every plate has its crate from the start, so there is nothing to solve.</source>
        <translation>每块踏板上一开始就有箱子，没有什么可解的。</translation>
    </message>
    <message>
        <source>No new food can appear, so the level cannot be won. Food needs plain floor that the snake can reach and leave again.</source>
        <translation>不会出现新的食物，所以这一关无法获胜。食物需要蛇能到达并能离开的普通地面。</translation>
    </message>
    <message>
        <source>qsnake: %1 Qt’s own options need a display.</source>
        <translation>qsnake：%1 Qt 自身的选项需要显示器。</translation>
    </message>
    <message>
        <source>The symbols of a text grid, or the colours of a picture, that are walls.</source>
        <translation>文本网格中表示墙的符号，或图片中表示墙的颜色。</translation>
    </message>
    <message>
        <source>The symbol or colour where a snake starts.</source>
        <translation>表示蛇的起点的符号或颜色。</translation>
    </message>
    <message>
        <source>--wall and --start are for a text grid, or for a picture of three to eight colours with a pixel for each cell.</source>
        <translation>--wall 和 --start 用于文本网格，或用于每格一个像素、含三到八种颜色的图片。</translation>
    </message>
    <message>
        <source>To replace it, give --force.</source>
        <translation>要替换它，请加上 --force。</translation>
    </message>
    <message>
        <source>%1: level %2 is left out.</source>
        <translation>%1：已略去第 %2 关。</translation>
    </message>
    <message>
        <source>It exists, and a pack that lacks a level is written only to a new file</source>
        <translation>该文件已存在，而缺少关卡的关卡包只会写入新文件</translation>
    </message>
    <message>
        <source>To add to it, name it twice: “qsnake pack %1 %1 FILE...”. To replace it, give --force.</source>
        <translation>如要向其中添加关卡，请把它写两次：“qsnake pack %1 %1 文件...”。如要替换它，请加上 --force。</translation>
    </message>
    <message>
        <source>Replaces OUT if it exists.</source>
        <translation>若输出文件已存在，则将其替换。</translation>
    </message>
    <message>
        <source>It exists, and what it holds would be lost</source>
        <translation>该文件已存在，其内容将会丢失</translation>
    </message>
    <message>
        <source>A second grid begins here. Give each level a file of its own.</source>
        <translation>第二个网格从这里开始。请把每个关卡放在单独的文件中。</translation>
    </message>
    <message>
        <source>A second pack begins here, and is left out. Give it a file of its own.</source>
        <translation>第二个关卡包从这里开始，已被略去。请把它放在单独的文件中。</translation>
    </message>
    <message>
        <source>This level stands above “qsnake pack 1”, and is left out. Move it into the pack.</source>
        <translation>此关卡位于“qsnake pack 1”之上，已被略去。请把它移入关卡包。</translation>
    </message>
    <message>
        <source>“%1” stands after “qsnake end” and is no level. It is kept as a comment.</source>
        <translation>“%1”位于“qsnake end”之后，且不是关卡。它会作为注释保留。</translation>
    </message>
    <message>
        <source>A pack has at most %L1 lines outside its levels.</source>
        <translation>关卡包在关卡之外最多有 %L1 行。</translation>
    </message>
    <message>
        <source>The file is larger than a pack may be (16 MiB).</source>
        <translation>文件超过了关卡包的大小上限（16 MiB）。</translation>
    </message>
    <message>
        <source>It would be larger than a pack may be (%L1 levels, or 16 MiB)</source>
        <translation>它会超过关卡包的上限（%L1 关或 16 MiB）</translation>
    </message>
    <message>
        <source>This map stands above “qsnake level”, so it is only kept as a comment.</source>
        <translation>此地图位于“qsnake level”之上，因此只作为注释保留。</translation>
    </message>
    <message>
        <source>A second level begins here. Give it a file of its own, or make this file a pack with “qsnake pack 1” as its first line.</source>
        <translation>第二个关卡从这里开始。请把它放在单独的文件中，或在第一行写上“qsnake pack 1”，使此文件成为关卡包。</translation>
    </message>
    <message>
        <source>This Sokoban level is larger than %1×%1.</source>
        <translation>这个 Sokoban 关卡大于 %1×%1。</translation>
    </message>
    <message>
        <source>This row has a tab in it. Write floor as “-”.</source>
        <translation>此行含有制表符。请用“-”表示地面。</translation>
    </message>
    <message>
        <source>“%1” is not a row of a Sokoban level.</source>
        <translation>“%1”不是 Sokoban 关卡中的一行。</translation>
    </message>
    <message>
        <source>It declares entities.</source>
        <translation>它声明了实体。</translation>
    </message>
    <message>
        <source>The XML cannot be read from here on. %1</source>
        <extracomment>%1 is a sentence.</extracomment>
        <translation>从这里起无法读取 XML。%1</translation>
    </message>
    <message>
        <source>This picture has the colours %1, and it is not clear what each means. Name the walls and the start with “qsnake convert --wall RRGGBB,RRGGBB --start RRGGBB”, or open it in the editor.</source>
        <translation>此图片含有颜色 %1，但各自的含义不明确。请用“qsnake convert --wall RRGGBB,RRGGBB --start RRGGBB”指定墙和起点，或在编辑器中打开它。</translation>
    </message>
    <message>
        <source>A second grid seems to begin here. Give each level a file of its own, or fill the line above with floor.</source>
        <translation>第二个网格似乎从这里开始。请把每个关卡放在单独的文件中，或用地面填满上一行。</translation>
    </message>
    <message>
        <source>Characters that are not UTF-8 are lost, here and perhaps further down. To keep them, save the file as UTF-8.</source>
        <translation>不是 UTF-8 的字符已丢失，此处如此，下文也可能如此。如要保留它们，请把文件另存为 UTF-8。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>“%2” does nothing here. It needs “qsnake level %1” in the first line.</source>
        <translation>“%2”在这里不起作用。第一行需要写“qsnake level %1”。</translation>
    </message>
    <message>
        <source>A snake is its cells from the head to the tail, each next to the one before, such as “2,1 2,2 1,2”.</source>
        <translation>蛇写作从头到尾的各个格子，每格都与前一格相邻，例如“2,1 2,2 1,2”。</translation>
    </message>
    <message>
        <source>Rivals are a number from 1 to %1 and a strength (%2), such as “2 normal”.</source>
        <translation>对手写作 1 到 %1 的数字和强度（%2），例如“2 normal”。</translation>
    </message>
    <message>
        <source>That needs “qsnake level %1” in the first line.</source>
        <translation>这需要第一行写“qsnake level %1”。</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>A snake that crashes with a life to spare comes back.</source>
        <translation>蛇撞毁后，如果还有生命，就会回来。</translation>
    </message>
    <message numerus="yes">
        <source>%n life(s)</source>
        <translation>
            <numerusform>%n 条命</numerusform>
        </translation>
    </message>
    <message>
        <source>This level came damaged. Delete this line once it is mended.</source>
        <extracomment>This stands in a level&apos;s text. It must have no colon, or it would read as a key.</extracomment>
        <translation>此关卡已损坏。修好后请删除这一行。</translation>
    </message>
    <message>
        <source>A pack has at most %L1 levels.</source>
        <translation>一个关卡包最多有 %L1 关。</translation>
    </message>
    <message>
        <source>Noodle</source>
        <extracomment>The names of the computer&apos;s snakes.</extracomment>
        <translation>面条</translation>
    </message>
    <message>
        <source>Ziggy</source>
        <translation>弯弯</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>麻花</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>尖牙</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>芒果</translation>
    </message>
    <message>
        <source>It holds no level.</source>
        <translation>其中没有关卡。</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>第 %L1 关</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the place where a snake begins</comment>
        <translation>起点</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Read as a picture. Light or transparent became wall, and dark became floor.</source>
        <translation>已按图片读取。浅色或透明处变成了墙，深色处变成了地板。</translation>
    </message>
    <message>
        <source>W&amp;all</source>
        <translation>墙(&amp;A)</translation>
    </message>
    <message>
        <source>Gro&amp;und</source>
        <translation>地面(&amp;U)</translation>
    </message>
    <message>
        <source>F&amp;ood</source>
        <translation>食物(&amp;O)</translation>
    </message>
    <message>
        <source>Pie&amp;ces</source>
        <translation>机关(&amp;C)</translation>
    </message>
    <message>
        <source>S&amp;tart</source>
        <comment>the place where a snake begins</comment>
        <translation>起点(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Portal Pair</source>
        <translation>传送门(&amp;P)</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Pic&amp;k from the Board</source>
        <translation>从棋盘上拾取(&amp;K)</translation>
    </message>
    <message>
        <source>Playing %1 (%2 s)</source>
        <translation>正在试玩 %1（%2 秒）</translation>
    </message>
    <message numerus="yes">
        <source>Shortest: %n move(s)</source>
        <translation>
            <numerusform>最短：%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation>标准步数：%1</translation>
    </message>
    <message>
        <source>Also plays each level, to tell whether it can be won and its par is right.</source>
        <translation>同时试玩每个关卡，判断能否通关以及标准步数是否正确。</translation>
    </message>
    <message>
        <source>Match</source>
        <comment>a kind of level</comment>
        <translation>对战</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>街机</translation>
    </message>
    <message>
        <source>The puzzle has no solution.</source>
        <translation>这个谜题无解。</translation>
    </message>
    <message>
        <source>The puzzle is too large to solve. It may still have a solution.</source>
        <translation>谜题太大，无法求解，但仍可能有解。</translation>
    </message>
    <message>
        <source>The autopilot found no win. There may still be one.</source>
        <translation>自动驾驶没能通关，但仍可能有办法。</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>可以通关</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>无法通关</translation>
    </message>
    <message>
        <source>No win found</source>
        <translation>未找到通关方法</translation>
    </message>
    <message numerus="yes">
        <source>Par is %1, but the shortest solution takes %n move(s).</source>
        <translation>
            <numerusform>标准步数是 %1，但最短解需要 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has a par but no seed, so its stars depend on luck.</source>
        <translation>关卡有标准步数却没有种子，星星要靠运气。</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message numerus="yes">
        <source>It can be solved in %n move(s).</source>
        <translation>
            <numerusform>可以用 %n 步解开。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be won: the autopilot won %1 of %n game(s).</source>
        <translation>
            <numerusform>可以通关：自动驾驶 %n 局赢了 %1 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>It can be won, though not by the autopilot.</source>
        <translation>可以通关，但自动驾驶没能做到。</translation>
    </message>
    <message numerus="yes">
        <source>And %n more problem(s).</source>
        <translation>
            <numerusform>另有 %n 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Par follows the shortest solution.</source>
        <translation>标准步数跟随最短解。</translation>
    </message>
    <message numerus="yes">
        <source>Your par leaves %n move(s) to spare.</source>
        <translation>
            <numerusform>你设的标准步数留有 %n 步余地。</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no par, so it gives no stars.</source>
        <translation>没有标准步数，所以不给星星。</translation>
    </message>
    <message numerus="yes">
        <source>A player who sometimes slips usually eats %n food(s).</source>
        <translation>
            <numerusform>偶尔失误的玩家通常能吃到 %n 个食物。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The autopilot takes %Ln move(s), or %1.</source>
        <extracomment>%1 is a time, such as &quot;2:05&quot;.</extracomment>
        <translation>
            <numerusform>自动驾驶需要 %Ln 步，用时 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>A fair par is %L1.</source>
        <translation>合理的标准步数是 %L1。</translation>
    </message>
    <message>
        <source>Where a player who slips crashes. Red is most often.</source>
        <translation>失误的玩家撞上的位置，越红越频繁。</translation>
    </message>
    <message>
        <source>Sealed: no snake can get there.</source>
        <translation>封闭区域：蛇到不了那里。</translation>
    </message>
    <message>
        <source>Dead end: no new food appears there.</source>
        <translation>死路：那里不会出现新食物。</translation>
    </message>
    <message>
        <source>The level cannot be played yet.</source>
        <translation>关卡还不能玩。</translation>
    </message>
    <message>
        <source>It cannot be won: no snake can fill this board.</source>
        <translation>无法通关：没有蛇能填满这个场地。</translation>
    </message>
    <message numerus="yes">
        <source>The level plays, with %n warning(s).</source>
        <translation>
            <numerusform>关卡可以玩，但有 %n 条警告。</numerusform>
        </translation>
    </message>
    <message>
        <source>The level plays.</source>
        <translation>关卡可以玩。</translation>
    </message>
    <message>
        <source>It is played alone, from the first start. Choose Match to give it rivals.</source>
        <translation>这是单人关卡，从第一个起点出发。选择“对战”可加入对手。</translation>
    </message>
    <message>
        <source>Press F6 to learn whether it can be won, and how hard it is.</source>
        <translation>按 F6 可以知道能否通关、难度如何。</translation>
    </message>
    <message>
        <source>Plays N games, each with the next seed unless the level has its own.</source>
        <translation>进行 N 局游戏，每局使用下一个种子，除非关卡自带种子。</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln time(s).</source>
        <translation>
            <numerusform>吃 %Ln 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat everything that you see.</source>
        <translation>把看到的全吃掉。</translation>
    </message>
    <message>
        <source>Push the crates onto the plates.</source>
        <translation>把箱子推到踏板上。</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>到达出口。</translation>
    </message>
    <message>
        <source>Then reach the exit.</source>
        <translation>然后到达出口。</translation>
    </message>
    <message numerus="yes">
        <source>Three stars in %Ln move(s).</source>
        <translation>
            <numerusform>%Ln 步内完成得三星。</numerusform>
        </translation>
    </message>
    <message>
        <source>No stars with these rules.</source>
        <translation>用这些规则得不到星星。</translation>
    </message>
    <message>
        <source>Restart to play for three stars again.</source>
        <translation>重来就能再次争取三星。</translation>
    </message>
    <message>
        <source>Z undoes, R restarts, and H gives a free hint.</source>
        <translation>Z 撤销，R 重来，H 给出免费提示。</translation>
    </message>
    <message>
        <source>H shows a move, but this try then earns only one star.</source>
        <translation>H 可显示下一步，但这次尝试就只能得一颗星。</translation>
    </message>
    <message>
        <source>Z undoes, R restarts, and H shows a move.</source>
        <translation>Z 撤销，R 重来，H 显示下一步。</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message numerus="yes">
        <source>This way: %n move(s) to go</source>
        <translation>
            <numerusform>往这边：还剩 %n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No way on: undo %n move(s)</source>
        <translation>
            <numerusform>走不通了：撤销 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>This one is too large for a hint.</source>
        <translation>这一关太大，给不出提示。</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>这个谜题无解。</translation>
    </message>
    <message>
        <source>The rivals play on</source>
        <translation>对手还在继续</translation>
    </message>
    <message>
        <source>Press %1 to skip to the end.</source>
        <translation>按 %1 直接看结果。</translation>
    </message>
    <message>
        <source>You hit the edge</source>
        <translation>你撞到了边缘</translation>
    </message>
    <message>
        <source>You hit a wall</source>
        <translation>你撞到了墙</translation>
    </message>
    <message>
        <source>You hit yourself</source>
        <translation>你撞到了自己</translation>
    </message>
    <message>
        <source>You hit another snake</source>
        <translation>你撞到了别的蛇</translation>
    </message>
    <message>
        <source>You went against an arrow</source>
        <translation>你逆着箭头走了</translation>
    </message>
    <message>
        <source>You fell into a hole</source>
        <translation>你掉进了洞里</translation>
    </message>
    <message>
        <source>The door was shut</source>
        <translation>门是关着的</translation>
    </message>
    <message>
        <source>The crate would not budge</source>
        <translation>箱子推不动</translation>
    </message>
    <message>
        <source>You met a snake head-on</source>
        <translation>你和别的蛇迎头相撞</translation>
    </message>
    <message>
        <source>A rival got there first</source>
        <translation>对手抢先了一步</translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>长度 %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best: %L1</source>
        <translation>你的最佳：%L1</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>Number %L1 in your top ten</source>
        <translation>在你的前十名中排第 %L1</translation>
    </message>
    <message>
        <source>Meals</source>
        <translation>进食</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>The last snake left.</source>
        <translation>坚持到了最后。</translation>
    </message>
    <message>
        <source>Next arena: %1</source>
        <translation>下一个竞技场：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n more like it)</source>
        <extracomment>%1 is a sentence about a problem in one cell.</extracomment>
        <translation>
            <numerusform>%1（另有 %n 处类似问题）</numerusform>
        </translation>
    </message>
    <message>
        <source>The game finds a place for each rival that has no start. To pick one yourself, choose Start and Shift+click.</source>
        <translation>游戏会为没有起点的对手安排位置。若要自己指定，请选择“起点”后按住 Shift 单击。</translation>
    </message>
    <message numerus="yes">
        <source>Win %n round(s) to take the match.</source>
        <translation>
            <numerusform>先赢 %n 个回合者胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>No way on from here. Z undoes, R restarts.</source>
        <translation>走不通了。Z 撤销，R 重来。</translation>
    </message>
    <message>
        <source>“%1” does not work with gravity.</source>
        <extracomment>%1 is a thing&apos;s name, or a line of a level file.</extracomment>
        <translation>“%1”不能与重力同时使用。</translation>
    </message>
    <message>
        <source>With gravity, the goal is always all the food and then the exit.</source>
        <translation>有重力时，目标总是吃完所有食物，再到达出口。</translation>
    </message>
    <message>
        <source>With gravity, a level has at most one pair of portals.</source>
        <translation>有重力时，一个关卡最多只能有一对传送门。</translation>
    </message>
    <message>
        <source>With gravity, the snakes need an exit to leave by.</source>
        <translation>有重力时，蛇需要一个出口才能离开。</translation>
    </message>
    <message>
        <source>The spike at %1 needs the rule gravity=on.</source>
        <translation>%1 处的尖刺需要规则 gravity=on。</translation>
    </message>
    <message>
        <source>The crate at %1 has several cells, which needs the rule gravity=on.</source>
        <translation>%1 处的箱子占了多个格子，需要规则 gravity=on。</translation>
    </message>
    <message>
        <source>Only the level itself can switch gravity on or off.</source>
        <translation>只有关卡本身才能开启或关闭重力。</translation>
    </message>
    <message>
        <source>Nothing holds up the snake at %1.</source>
        <translation>%1 处的蛇悬空了。</translation>
    </message>
    <message>
        <source>Nothing holds up the crate at %1.</source>
        <translation>%1 处的箱子悬空了。</translation>
    </message>
    <message>
        <source>Spike</source>
        <translation>尖刺</translation>
    </message>
    <message>
        <source>It holds a crate up, but a snake must not rest on spikes alone.</source>
        <translation>它能托住箱子，但蛇不能只靠尖刺支撑。</translation>
    </message>
    <message>
        <source>The piece at %1 shares its cell. Only a crate or a snake may stand on an exit or a portal.</source>
        <translation>%1 处的机关与别的东西重叠。只有箱子或蛇可以放在出口或传送门上。</translation>
    </message>
    <message>
        <source>There is a spike at %1, so nothing else can be there.</source>
        <translation>%1 处有尖刺，不能再放别的东西。</translation>
    </message>
    <message>
        <source>A puzzle is for one player.</source>
        <translation>谜题只能由一名玩家来玩。</translation>
    </message>
    <message>
        <source>The start at %1 has room for length %2 of %3. The rest is left out.</source>
        <translation>%1 处的起点只容得下长度 %3 中的 %2，其余部分将被省去。</translation>
    </message>
    <message>
        <source>A crate is one cell or several, such as “5,2” or “5,2 6,2”.</source>
        <translation>箱子由一个或多个格子组成，例如“5,2”或“5,2 6,2”。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>A puzzle seen from the side, where snakes and crates fall.</source>
        <translation>侧视的谜题，蛇和箱子都会下落。</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>no gravity</source>
        <translation>无重力</translation>
    </message>
    <message>
        <source>Ouch, spikes</source>
        <translation>哎哟，是尖刺</translation>
    </message>
    <message>
        <source>Splash!</source>
        <translation>扑通！</translation>
    </message>
    <message>
        <source>That fall never ends</source>
        <translation>这样会永远掉下去</translation>
    </message>
    <message>
        <source>spike</source>
        <comment>what a snake hit</comment>
        <translation>尖刺</translation>
    </message>
    <message>
        <source>fall</source>
        <comment>what a snake hit</comment>
        <translation>坠落</translation>
    </message>
    <message>
        <source>endless fall</source>
        <comment>what a snake hit</comment>
        <translation>无尽下落</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2: %3%</source>
        <translation>第 %1 道谜题，共 %2 道：%3%</translation>
    </message>
    <message>
        <source>Makes puzzles with gravity.</source>
        <translation>生成重力谜题。</translation>
    </message>
    <message>
        <source>How hard they are: %1. The default is medium.</source>
        <translation>难度：%1。默认为 medium。</translation>
    </message>
    <message>
        <source>Makes N puzzles. The default is 1.</source>
        <translation>生成 N 道谜题。默认为 1。</translation>
    </message>
    <message>
        <source>The number that decides the first puzzle. Each further one takes the next. The default is 1.</source>
        <translation>决定第一道谜题的数字，之后每道依次加一。默认为 1。</translation>
    </message>
    <message>
        <source>OUT.snakepack</source>
        <translation>输出.snakepack</translation>
    </message>
    <message>
        <source>Makes new puzzles, and writes them as a pack.</source>
        <translation>生成新谜题，并写成一个关卡包。</translation>
    </message>
    <message>
        <source>There is no grade “%1”. The grades are: %2.</source>
        <translation>没有“%1”这个难度。可用的难度有：%2。</translation>
    </message>
    <message>
        <source>Its folder does not exist</source>
        <translation>它所在的文件夹不存在</translation>
    </message>
    <message>
        <source>the crate at %1</source>
        <translation>%1 处的箱子</translation>
    </message>
    <message>
        <source>the portal at %1</source>
        <translation>%1 处的传送门</translation>
    </message>
    <message>
        <source>the door at %1</source>
        <translation>%1 处的门</translation>
    </message>
    <message>
        <source>the food at %1</source>
        <translation>%1 处的食物</translation>
    </message>
    <message>
        <source>unknown, since the search reached its limit</source>
        <translation>未知，因为搜索达到了上限</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 或更多</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Shortest solutions: %1</source>
        <translation>最短解法数：%1</translation>
    </message>
    <message>
        <source>Idle: %1</source>
        <translation>多余的：%1</translation>
    </message>
    <message>
        <source>Grade: %1</source>
        <translation>难度：%1</translation>
    </message>
    <message>
        <source>Also counts the shortest solutions, finds idle pieces and gives a grade.</source>
        <translation>同时统计最短解法数、找出多余的机关并评定难度。</translation>
    </message>
    <message>
        <source>Plays Snake in a window. FILE is a level, a pack or a replay.

Other commands, each with its own --help:
  qsnake edit [LEVEL]      opens the level editor
  qsnake check LEVEL...    reports errors and warnings
  qsnake convert IN OUT    writes a level as .snake or .png
  qsnake pack OUT FILE...  gathers levels in a .snakepack
  qsnake simulate [LEVEL]  plays without a window
  qsnake solve LEVEL...    finds a puzzle&apos;s shortest solution
  qsnake generate OUT      makes a pack of new puzzles
  qsnake replay FILE       plays a replay through and verifies it
Only playing and editing need a display.</source>
        <translation>在窗口中玩贪吃蛇。FILE 可以是关卡、关卡包或回放。

其他命令（各有自己的 --help）：
  qsnake edit [关卡]        打开关卡编辑器
  qsnake check 关卡...      报告错误和警告
  qsnake convert 输入 输出  将关卡写为 .snake 或 .png
  qsnake pack 输出 FILE...  将关卡合成 .snakepack
  qsnake simulate [关卡]    不打开窗口进行游戏
  qsnake solve 关卡...      找出谜题的最短解
  qsnake generate 输出      生成一包新谜题
  qsnake replay FILE        完整运行并验证回放
只有游戏和编辑器需要图形显示环境。</translation>
    </message>
    <message>
        <source>Puzzle of %1</source>
        <extracomment>The name of a day&apos;s puzzle. %1 is a date.</extracomment>
        <translation>%1 的谜题</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>With gravity it floats, and holds you up until you eat it.</source>
        <translation>有重力时，它浮在空中，吃掉之前可以托住你。</translation>
    </message>
    <message>
        <source>With gravity it opens once all food is eaten. Every snake has to reach it.</source>
        <translation>有重力时，吃完所有食物它才会打开。每条蛇都要到达这里。</translation>
    </message>
    <message>
        <source>With gravity it falls. Push it or stand on it: its parts move as one.</source>
        <translation>有重力时，它会下落。可以推它，也可以站在上面；它的各部分总是一起移动。</translation>
    </message>
    <message>
        <source>With gravity it is solid ground, until you take the key of its colour.</source>
        <translation>有重力时，它和地面一样坚实，直到你拿到同色的钥匙。</translation>
    </message>
    <message>
        <source>With gravity it moves a whole snake or crate to the other portal, if there is room.</source>
        <translation>有重力时，只要放得下，它就把整条蛇或整个箱子送到另一个传送门。</translation>
    </message>
    <message>
        <source>Go in, and you come out of its twin, heading the same way.</source>
        <translation>进去后会从与它成对的传送门出来，方向不变。</translation>
    </message>
    <message numerus="yes">
        <source>%n portal pair(s)</source>
        <translation>
            <numerusform>%n 对传送门</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>边界互通</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>电脑对手</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>标准步数</translation>
    </message>
    <message>
        <source>Spikes became walls.</source>
        <translation>尖刺变成了墙。</translation>
    </message>
    <message>
        <source>Wide crates came apart.</source>
        <translation>大箱子已被拆开。</translation>
    </message>
    <message>
        <source>Removed: %1.</source>
        <extracomment>%1 is a list of things and settings, such as &quot;Plate, Wrap and Par&quot;.</extracomment>
        <translation>已移除：%1。</translation>
    </message>
    <message>
        <source>It is solid until a key of its colour is taken.</source>
        <translation>在拿到同色钥匙之前，它是实心的。</translation>
    </message>
    <message>
        <source>It falls, and can be pushed. One stroke draws one crate, of any shape.</source>
        <translation>它会下落，也能被推动。一笔画出一个箱子，形状不限。</translation>
    </message>
    <message>
        <source>It opens once no food is left. Every snake has to leave by an exit.</source>
        <translation>食物吃完后它就会打开。每条蛇都必须从出口离开。</translation>
    </message>
    <message numerus="yes">
        <source>Crate of %n cell(s)</source>
        <translation>
            <numerusform>%n 格的箱子</numerusform>
        </translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空气</translation>
    </message>
    <message>
        <source>Steers in place of the autopilot, with one letter a move: U, D, L, R, or . for no press. Under gravity, a digit chooses the snake.</source>
        <translation>代替自动驾驶来操控，每步一个字母：U、D、L、R，或用 . 表示不按键。有重力时，数字用来选择蛇。</translation>
    </message>
    <message>
        <source>--moves takes U, D, L, R and “.”, and under gravity a snake’s number, not “%1”.</source>
        <translation>--moves 只接受 U、D、L、R 和“.”，有重力时还可用蛇的编号，不接受“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>--moves names snake %1, but the level has %n snake(s).</source>
        <translation>
            <numerusform>--moves 指定了第 %1 条蛇，但关卡只有 %n 条蛇。</numerusform>
        </translation>
    </message>
    <message>
        <source>qsnake opens its own levels and packs, levels of Snakefall, nSnake, Nibbles and Sokoban, text grids and pictures.</source>
        <translation>qsnake 可以打开自己的关卡和关卡包，Snakefall、nSnake、Nibbles 和推箱子的关卡，以及文本网格和图片。</translation>
    </message>
    <message>
        <source>This Snakefall level is cut short or broken up. Copy the whole link again.</source>
        <translation>这个 Snakefall 关卡不完整或被打断了。请重新复制整个链接。</translation>
    </message>
    <message>
        <source>This Snakefall level is damaged at “%1”.</source>
        <translation>这个 Snakefall 关卡在“%1”处已损坏。</translation>
    </message>
    <message>
        <source>This level needs a fork of Snakefall: it has “%1”, a tile or object that the original game and qsnake lack.</source>
        <translation>这个关卡需要 Snakefall 的分支版本：其中的“%1”是原版游戏和 qsnake 都没有的地块或物体。</translation>
    </message>
    <message>
        <source>The link’s replay is left out. %1</source>
        <extracomment>%1 is a sentence.</extracomment>
        <translation>链接中的回放已略去。%1</translation>
    </message>
    <message>
        <source>The map of this Snakefall level should have %L1 cells, but has %L2. A chat may have dropped the link’s asterisks.</source>
        <translation>这个 Snakefall 关卡的地图应有 %L1 格，实际却有 %L2 格。聊天软件可能去掉了链接中的星号。</translation>
    </message>
    <message>
        <source>This Snakefall level has no snake. Its link may be cut short.</source>
        <translation>这个 Snakefall 关卡没有蛇。链接可能不完整。</translation>
    </message>
    <message>
        <source>The portals are left out. They do nothing unless there are exactly two.</source>
        <translation>传送门已略去。只有正好两个时它们才起作用。</translation>
    </message>
    <message>
        <source>It has more than %L1 moves.</source>
        <translation>它超过了 %L1 步。</translation>
    </message>
    <message>
        <source>It is damaged or cut short.</source>
        <translation>它已损坏或不完整。</translation>
    </message>
    <message>
        <source>It moves a snake that the level does not have.</source>
        <translation>它移动了关卡中不存在的蛇。</translation>
    </message>
    <message>
        <source>Capitals and small letters matter in a Snakefall level, and these were changed. Copy the link again.</source>
        <translation>Snakefall 关卡区分大小写，而这里的大小写被改动了。请重新复制链接。</translation>
    </message>
    <message>
        <source>Written out, this Snakefall level is larger than a level may be (1 MiB).</source>
        <translation>展开后，这个 Snakefall 关卡超过了关卡的大小上限（1 MiB）。</translation>
    </message>
    <message>
        <source>This is a Snakefall replay without its level. Copy the whole link.</source>
        <translation>这是一段没有关卡的 Snakefall 回放。请复制整个链接。</translation>
    </message>
    <message>
        <source>This level came without a replay.</source>
        <translation>这个关卡没有附带回放。</translation>
    </message>
    <message>
        <source>The replay does not fit the level: its move %L1 cannot be made.</source>
        <translation>回放与关卡不符：第 %L1 步无法走出。</translation>
    </message>
    <message>
        <source>Your solution no longer reaches the goal.</source>
        <translation>你的解法已无法达成目标。</translation>
    </message>
    <message>
        <source>Your solution now loses at move %1 of %2.</source>
        <translation>你的解法现在会在第 %1 步失败（共 %2 步）。</translation>
    </message>
    <message>
        <source>Your solution is now blocked at move %1 of %2.</source>
        <translation>你的解法现在会在第 %1 步受阻（共 %2 步）。</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s). Keep that as your solution, to be told when a change breaks it.</source>
        <translation>
            <numerusform>你用 %n 步通关了。把它保留为你的解法，改动破坏它时就会提醒你。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your solution takes %n move(s). Step through the shorter one to see what it skips.</source>
        <translation>
            <numerusform>你的解法需要 %n 步。逐步查看更短的解法，看看它跳过了什么。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your solution works, and none is shorter.</source>
        <translation>你的解法可行，而且没有更短的。</translation>
    </message>
    <message>
        <source>Your solution works.</source>
        <translation>你的解法可行。</translation>
    </message>
    <message>
        <source>Grade: %1.</source>
        <extracomment>%1 is a word such as &quot;Easy&quot;.</extracomment>
        <translation>难度：%1。</translation>
    </message>
    <message>
        <source>It has a million shortest solutions or more.</source>
        <translation>最短解法至少有一百万种。</translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln shortest solution(s).</source>
        <translation>
            <numerusform>最短解法有 %Ln 种。</numerusform>
        </translation>
    </message>
    <message>
        <source>It has too many positions to be graded.</source>
        <translation>局面太多，无法评定难度。</translation>
    </message>
    <message numerus="yes">
        <source>It can be solved in %n move(s), but not your way.</source>
        <translation>
            <numerusform>可以用 %n 步解开，但你的解法行不通。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be solved in %n move(s), which beats your way.</source>
        <translation>
            <numerusform>可以用 %n 步解开，比你的解法更短。</numerusform>
        </translation>
    </message>
    <message>
        <source>Trying every change of one cell…</source>
        <translation>正在尝试每一种单格改动…</translation>
    </message>
    <message>
        <source>Only a puzzle that has been solved can be made harder.</source>
        <translation>只有已解开的谜题才能加大难度。</translation>
    </message>
    <message numerus="yes">
        <source>%1 at %2 makes it %n move(s).</source>
        <extracomment>%1 is a kind of ground, such as &quot;Wall&quot;, and %2 a cell, such as &quot;3,4&quot;.</extracomment>
        <translation>
            <numerusform>把 %2 改为%1，需要 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your solution still works.</source>
        <translation>你的解法仍然可行。</translation>
    </message>
    <message>
        <source>No change of one cell was found that makes it longer.</source>
        <translation>没有找到能让解法变长的单格改动。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) could not be tried to the end.</source>
        <translation>
            <numerusform>有 %Ln 种改动未能试完。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) play(s) no part: the solution is as long without one.</source>
        <translation>
            <numerusform>有 %n 样东西不起作用：去掉其中任何一样，解法都一样长。</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat everything, and then reach the exit.</source>
        <translation>吃光所有食物，再到达出口。</translation>
    </message>
    <message>
        <source>Stay alive until the time is up.</source>
        <translation>坚持到时间结束。</translation>
    </message>
    <message>
        <source>Grow until you fill the board.</source>
        <translation>不断长大，直到填满场地。</translation>
    </message>
    <message numerus="yes">
        <source>You steer %n snake(s).</source>
        <translation>
            <numerusform>你要操控 %n 条蛇。</numerusform>
        </translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>用了提示</translation>
    </message>
    <message>
        <source>%1, with gravity</source>
        <extracomment>%1 is Easy, Medium or Hard.</extracomment>
        <translation>%1，有重力</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>下一道谜题</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n move(s). Click a frame to add more.</source>
        <translation>
            <numerusform>现在需要 %n 步。单击方框可以加长。</numerusform>
        </translation>
    </message>
    <message>
        <source>Get every snake to the exit.</source>
        <translation>让每条蛇都到达出口。</translation>
    </message>
    <message>
        <source>Eat everything that you see. Then get every snake to the exit.</source>
        <translation>吃掉看到的所有食物，然后让每条蛇都到达出口。</translation>
    </message>
    <message>
        <source>No harm done. Z or Space undoes, R restarts.</source>
        <translation>没关系。Z 或空格键撤销，R 重来。</translation>
    </message>
    <message>
        <source>With gravity it always swaps your head and your tail.</source>
        <translation>有重力时，它总会让你头尾互换。</translation>
    </message>
    <message>
        <source>% as long</source>
        <translation>% 的正常用时</translation>
    </message>
    <message numerus="yes">
        <source>Snake %1, this way: %n move(s) to go</source>
        <translation>
            <numerusform>%1 号蛇往这边：还剩 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Shift+drag adds another snake.</source>
        <translation>Shift+拖动可再添加一条蛇。</translation>
    </message>
    <message>
        <source>Win it with F5 and keep your solution, to be told if an edit breaks it.</source>
        <translation>按 F5 通关并保留你的解法，之后若有改动使它失效，就会提醒你。</translation>
    </message>
    <message>
        <source>More Puzzles</source>
        <translation>更多谜题</translation>
    </message>
    <message>
        <source>Cannot Paste</source>
        <translation>无法粘贴</translation>
    </message>
    <message>
        <source>Its elements are nested too deeply.</source>
        <translation>其中的元素嵌套过深。</translation>
    </message>
    <message>
        <source>A tag has too many attributes.</source>
        <translation>某个标签的属性过多。</translation>
    </message>
    <message>
        <source>Written out, these levels are larger than a pack may be (16 MiB).</source>
        <translation>展开后，这些关卡超过了关卡包的大小上限（16 MiB）。</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy a level’s text or its link first.</source>
        <translation>没有可粘贴的内容。请先复制关卡的文本或链接。</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>水墨</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>青柠</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫罗兰</translation>
    </message>
</context>
<context>
    <name>qsnake::ActionButton</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>qsnake::BoardPanel</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>qsnake::BoardView</name>
    <message>
        <source>Board</source>
        <translation>场地</translation>
    </message>
</context>
<context>
    <name>qsnake::BrushTool</name>
    <message>
        <source>&amp;Brush</source>
        <translation>画笔(&amp;B)</translation>
    </message>
    <message>
        <source>Paint Walls</source>
        <translation>绘制墙</translation>
    </message>
    <message>
        <source>Drag to paint. The right button erases. Shift+click draws a line, and Alt+click picks.</source>
        <translation>拖动即可绘制。右键擦除，Shift+单击画直线，Alt+单击拾取。</translation>
    </message>
    <message>
        <source>Lay Ground</source>
        <translation>铺设地面</translation>
    </message>
    <message>
        <source>Place Food</source>
        <translation>放置食物</translation>
    </message>
    <message>
        <source>Place Pieces</source>
        <translation>放置机关</translation>
    </message>
</context>
<context>
    <name>qsnake::Calendar</name>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>已玩过</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
</context>
<context>
    <name>qsnake::DailyPage</name>
    <message>
        <source>Daily</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>One meal on the day keeps your streak.</source>
        <translation>当天吃到一个食物，连续天数就不会中断。</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>已连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Play today to start a streak</source>
        <translation>今天玩一局，开始连续挑战</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month above its calendar. MMMM is its name, and yyyy the year.</extracomment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Today’s challenge</source>
        <translation>今日挑战</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <extracomment>A day. dddd is the weekday, d the day of the month, and MMMM the month.</extracomment>
        <translation>M月d日 dddd</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>还没玩过</translation>
    </message>
    <message numerus="yes">
        <source>Won, with %Ln point(s)</source>
        <translation>
            <numerusform>已获胜，%Ln 分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best so far: %Ln point(s)</source>
        <translation>
            <numerusform>目前最好：%Ln 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>已复制，可以粘贴到任何地方。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>今日谜题</translation>
    </message>
    <message>
        <source>The puzzles grow harder from Monday to Sunday.</source>
        <translation>从周一到周日，谜题越来越难。</translation>
    </message>
</context>
<context>
    <name>qsnake::Desktop</name>
    <message>
        <source>The level editor kept work that was not saved. Open it to get that back.</source>
        <translation>关卡编辑器保留了未保存的内容，打开编辑器即可找回。</translation>
    </message>
</context>
<context>
    <name>qsnake::DocumentFile</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Name After File</source>
        <translation>按文件命名</translation>
    </message>
    <message>
        <source>Restore Draft</source>
        <translation>恢复草稿</translation>
    </message>
</context>
<context>
    <name>qsnake::DraftSaver</name>
    <message>
        <source>Your changes are not safe from a crash. %1</source>
        <translation>如果程序崩溃，你的更改可能丢失。%1</translation>
    </message>
</context>
<context>
    <name>qsnake::EditorHelpDialog</name>
    <message>
        <source>Tools and Keys</source>
        <translation>工具和按键</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>在场地上</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>移动光标</translation>
    </message>
    <message>
        <source>Arrows, Home, End, Page Up, Page Down</source>
        <translation>方向键、Home、End、Page Up、Page Down</translation>
    </message>
    <message>
        <source>Use the tool</source>
        <translation>使用工具</translation>
    </message>
    <message>
        <source>Space, or Shift with an arrow to drag</source>
        <translation>空格；Shift 加方向键可拖动</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Delete, or the right button</source>
        <translation>Delete 或鼠标右键</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Ctrl with the wheel</source>
        <translation>Ctrl 加滚轮</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>滚动</translation>
    </message>
    <message>
        <source>The wheel, the middle button, or the small map</source>
        <translation>滚轮、鼠标中键或小地图</translation>
    </message>
    <message>
        <source>Choose what to put down in the palette, and how with a tool. Press F5 to play. Drag a start, a food, a portal or a piece to move it, and click it to change it. A key, pressed again, takes its next option.</source>
        <translation>在素材栏中选择要放什么，用工具决定怎么放。按 F5 试玩。拖动起点、食物、传送门或机关可以移动它，单击可以修改它。再按一次同一个键，会切换到它的下一个选项。</translation>
    </message>
    <message>
        <source>Pick what is under the cursor</source>
        <translation>拾取光标下的东西</translation>
    </message>
    <message>
        <source>Alt+click, or I</source>
        <translation>Alt+单击，或 I</translation>
    </message>
</context>
<context>
    <name>qsnake::EditorStatusBar</name>
    <message>
        <source>Board %1×%2</source>
        <translation>场地 %1×%2</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>格子 %1</translation>
    </message>
    <message>
        <source>Cell %1 (%2×%3)</source>
        <translation>格子 %1（%2×%3）</translation>
    </message>
    <message numerus="yes">
        <source>%n start(s)</source>
        <translation>
            <numerusform>%n 个起点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n portal pair(s)</source>
        <translation>
            <numerusform>%n 对传送门</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n food(s)</source>
        <translation>
            <numerusform>%n 个食物</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wall(s)</source>
        <translation>
            <numerusform>%n 格墙</numerusform>
        </translation>
    </message>
    <message>
        <source>That removed %1. Undo takes it back.</source>
        <extracomment>%1 is a list, such as &quot;1 start and 2 walls&quot;.</extracomment>
        <translation>这一步移除了 %1。可以撤销。</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n 个机关</numerusform>
        </translation>
    </message>
    <message>
        <source>This board is not square, so a quarter turn works only inside the dashes.</source>
        <translation>这个场地不是正方形，四分之一圈对称只在虚线内有效。</translation>
    </message>
    <message numerus="yes">
        <source>%n snake’s tail(s)</source>
        <translation>
            <numerusform>%n 条蛇尾</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Undo takes it back.</source>
        <extracomment>%1 is a few sentences on what a step has done.</extracomment>
        <translation>%1 可以撤销。</translation>
    </message>
</context>
<context>
    <name>qsnake::EditorView</name>
    <message>
        <source>Arrows move the cursor, Space uses the tool, and Delete erases.</source>
        <translation>方向键移动光标，空格键使用工具，Delete 键擦除。</translation>
    </message>
    <message>
        <source>Board, cell %1: %2</source>
        <extracomment>For a screen reader. %1 is a cell such as &quot;3,4&quot;, and %2 what is on it.</extracomment>
        <translation>场地，第 %1 格：%2</translation>
    </message>
</context>
<context>
    <name>qsnake::EditorWindow</name>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Restore &amp;Draft…</source>
        <translation>恢复草稿(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>导出图片(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>%1 names a step, such as &quot;Paint Walls&quot;.</extracomment>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>%1 names a step, such as &quot;Paint Walls&quot;.</extracomment>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>Cannot Paste</source>
        <translation>无法粘贴</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit in Window</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Shade Sealed Floor and Dead Ends</source>
        <translation>标出封闭区域和死路(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>%1[*] — Level Editor</source>
        <translation>%1[*] — 关卡编辑器</translation>
    </message>
    <message>
        <source>Go to &amp;Rules</source>
        <translation>转到规则(&amp;R)</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>&amp;Import a Grid or Picture…</source>
        <translation>导入网格或图片(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Tools and Keys</source>
        <translation>工具和按键(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;About qsnake</source>
        <translation>关于 qsnake(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;New Level…</source>
        <translation>新建关卡(&amp;N)…</translation>
    </message>
    <message>
        <source>New &amp;Pack…</source>
        <translation>新建关卡包(&amp;P)…</translation>
    </message>
    <message>
        <source>Find a &amp;Level or Pack…</source>
        <translation>查找关卡或关卡包(&amp;L)…</translation>
    </message>
    <message>
        <source>Levels of the Pack</source>
        <translation>包内关卡</translation>
    </message>
    <message>
        <source>Pac&amp;k</source>
        <translation>关卡包(&amp;K)</translation>
    </message>
    <message>
        <source>Go to the &amp;Levels</source>
        <translation>转到关卡列表(&amp;L)</translation>
    </message>
    <message>
        <source>Level Panel</source>
        <translation>关卡面板</translation>
    </message>
</context>
<context>
    <name>qsnake::EllipseTool</name>
    <message>
        <source>Ell&amp;ipse</source>
        <translation>椭圆(&amp;I)</translation>
    </message>
    <message>
        <source>Drag from corner to corner. The right button erases an ellipse.</source>
        <translation>从一角拖到对角。右键擦除一个椭圆。</translation>
    </message>
    <message>
        <source>Draw Ellipse</source>
        <translation>画椭圆</translation>
    </message>
</context>
<context>
    <name>qsnake::EndlessPage</name>
    <message>
        <source>Endless</source>
        <translation>无尽</translation>
    </message>
    <message>
        <source>Kind of puzzle</source>
        <translation>谜题类型</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Skip This One</source>
        <translation>跳过这道</translation>
    </message>
    <message>
        <source>A new puzzle</source>
        <translation>新的谜题</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>With gravity</source>
        <translation>有重力</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved</source>
        <translation>
            <numerusform>已解开 %Ln 道</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::EraserTool</name>
    <message>
        <source>&amp;Eraser</source>
        <translation>橡皮擦(&amp;E)</translation>
    </message>
    <message>
        <source>Drag to erase walls, food, portals, pieces and any start but the last.</source>
        <translation>拖动可擦除墙、食物、传送门、机关和起点（最后一个起点除外）。</translation>
    </message>
</context>
<context>
    <name>qsnake::FigureTool</name>
    <message>
        <source>Fille&amp;d</source>
        <translation>实心(&amp;D)</translation>
    </message>
</context>
<context>
    <name>qsnake::FileCommands</name>
    <message>
        <source>Cannot Open the Level</source>
        <translation>无法打开关卡</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>保存关卡</translation>
    </message>
    <message>
        <source>Levels (*.snake)</source>
        <translation>关卡 (*.snake)</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
    <message>
        <source>Cannot Export the Picture</source>
        <translation>无法导出图片</translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>已导出“%1”。</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>已保存“%1”。</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Saving replaces those changes.</source>
        <translation>另一个程序更改了“%1”。保存将覆盖那些更改。</translation>
    </message>
    <message>
        <source>“%1” is not a level in qsnake’s format. Saving replaces the original.</source>
        <translation>“%1”不是 qsnake 格式的关卡。保存将覆盖原文件。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Save Anyway</source>
        <translation>仍然保存(&amp;S)</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的内容</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>以后再说(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>The editor ended before “%1” was saved. Restore the draft of %2?</source>
        <extracomment>%2 is a date and a time.</extracomment>
        <translation>编辑器在保存“%1”之前退出了。要恢复 %2 的草稿吗？</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>The draft “%1” is damaged. %2</source>
        <translation>草稿“%1”已损坏。%2</translation>
    </message>
    <message>
        <source>“%1” is no longer on disk. Save to keep it.</source>
        <translation>“%1”已不在磁盘上。保存即可保留它。</translation>
    </message>
    <message>
        <source>File Changed</source>
        <translation>文件已更改</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and you have unsaved changes. Reloading can be undone.</source>
        <translation>另一个程序更改了“%1”，而你也有未保存的更改。重新加载可以撤销。</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>保留我的版本(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>Not reloaded. %1</source>
        <translation>未重新加载。%1</translation>
    </message>
    <message>
        <source>Reloaded “%1”, which another program changed.</source>
        <translation>“%1”被另一个程序更改，已重新加载。</translation>
    </message>
    <message>
        <source>Open a Level or Pack</source>
        <translation>打开关卡或关卡包</translation>
    </message>
    <message>
        <source>Not all of this file could be read as it is. Saving makes a new pack.</source>
        <translation>此文件有部分内容无法原样读取。保存时会新建一个关卡包。</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>保存关卡包</translation>
    </message>
    <message>
        <source>Packs (*.snakepack)</source>
        <translation>关卡包 (*.snakepack)</translation>
    </message>
    <message>
        <source>Export as One File</source>
        <translation>导出为单个文件</translation>
    </message>
    <message>
        <source>Cannot Save</source>
        <translation>无法保存</translation>
    </message>
    <message>
        <source>Not all of “%1” could be read as it is. Saving replaces the original.</source>
        <translation>“%1”有部分内容无法原样读取。保存会替换原文件。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>My Pack</source>
        <translation>我的关卡包</translation>
    </message>
    <message>
        <source>Name the New Pack</source>
        <translation>为新关卡包命名</translation>
    </message>
</context>
<context>
    <name>qsnake::FillTool</name>
    <message>
        <source>&amp;Fill</source>
        <translation>填充(&amp;F)</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button erases a whole wall.</source>
        <translation>单击一片区域即可填满它。右键擦除整面墙。</translation>
    </message>
</context>
<context>
    <name>qsnake::GameLauncher</name>
    <message>
        <source>%1 does not fit this level. %2</source>
        <translation>“%1”不适合这个关卡。%2</translation>
    </message>
    <message>
        <source>The match is over. %1</source>
        <translation>对战已结束。%1</translation>
    </message>
    <message>
        <source>This level is played by the standard rules, since yours do not fit it. %1</source>
        <translation>你的规则不适合本关，所以改用标准规则。%1</translation>
    </message>
</context>
<context>
    <name>qsnake::GameMenu</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>闯关(&amp;C)</translation>
    </message>
    <message>
        <source>Play &amp;for Stars</source>
        <translation>摘星挑战(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Daily Challenge</source>
        <translation>每日挑战(&amp;D)</translation>
    </message>
    <message>
        <source>Play A&amp;lone</source>
        <translation>单人游戏(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Autopilot</source>
        <translation>自动驾驶(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>The settings hold until you quit. %1</source>
        <translation>设置仅在退出前有效。%1</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>谜题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>主页(&amp;H)</translation>
    </message>
    <message>
        <source>M&amp;odes</source>
        <translation>模式(&amp;O)</translation>
    </message>
    <message>
        <source>New &amp;Match</source>
        <translation>新对战(&amp;M)</translation>
    </message>
    <message>
        <source>Play for Stars</source>
        <translation>摘星挑战</translation>
    </message>
</context>
<context>
    <name>qsnake::GamePage</name>
    <message>
        <source>Play on the preset&apos;s &amp;board</source>
        <translation>使用预设的场地(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Speed-up food</source>
        <translation>加速食物(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Reverse food</source>
        <translation>反转食物(&amp;R)</translation>
    </message>
    <message>
        <source>With your changes. Choose it again to undo them.</source>
        <translation>含有你的更改。再次选择即可还原。</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>预设(&amp;P)：</translation>
    </message>
    <message>
        <source>Milliseconds a move</source>
        <translation>每步毫秒数</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Spee&amp;d:</source>
        <translation>速度(&amp;D)：</translation>
    </message>
</context>
<context>
    <name>qsnake::GenerateDialog</name>
    <message>
        <source>Generate Level</source>
        <translation>生成关卡</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Scattered walls</source>
        <translation>零散的墙</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <translation>换一个(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>布局(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>种子(&amp;S)：</translation>
    </message>
    <message>
        <source>A board with walls can seldom be filled, so it needs a goal.</source>
        <translation>有墙的场地很少能填满，所以需要一个目标。</translation>
    </message>
    <message>
        <source>It replaces all that is on the board.</source>
        <translation>场地上的所有内容都会被替换。</translation>
    </message>
    <message numerus="yes">
        <source>Set the &amp;goal to %n food(s)</source>
        <translation>
            <numerusform>把目标设为 %n 个食物(&amp;G)</numerusform>
        </translation>
    </message>
    <message>
        <source>The walls follow the symmetry that you chose.</source>
        <translation>墙会遵循你选择的对称方式。</translation>
    </message>
    <message>
        <source>Flat puzzle</source>
        <translation>平面谜题</translation>
    </message>
    <message>
        <source>Gravity puzzle</source>
        <translation>重力谜题</translation>
    </message>
    <message>
        <source>The same choices and seed always give the same level.</source>
        <translation>相同的选项和种子总会得到相同的关卡。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>难度(&amp;D)：</translation>
    </message>
    <message>
        <source>It becomes an arcade level.</source>
        <translation>它会变成街机关卡。</translation>
    </message>
    <message>
        <source>Looking for a good puzzle…</source>
        <translation>正在寻找好谜题…</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n move(s).</source>
        <translation>
            <numerusform>需要 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>It replaces the board, the rules and the hint.</source>
        <translation>它会替换棋盘、规则和提示。</translation>
    </message>
</context>
<context>
    <name>qsnake::GeneratedPuzzleView</name>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Keep This Puzzle</source>
        <translation>收下这道谜题</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>编辑副本</translation>
    </message>
    <message>
        <source>Copy for Sharing</source>
        <translation>复制以分享</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>It starts once it is made… %L1%</source>
        <translation>生成后立即开始…… %L1%</translation>
    </message>
    <message>
        <source>Making the puzzle… %L1%</source>
        <translation>正在生成谜题…… %L1%</translation>
    </message>
    <message numerus="yes">
        <source>Three stars in %Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步内得三星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %Ln move(s)</source>
        <translation>
            <numerusform>用 %Ln 步解开</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved with a hint</source>
        <translation>借助提示解开</translation>
    </message>
</context>
<context>
    <name>qsnake::GoalSentence</name>
    <message numerus="yes">
        <source>%n food(s)</source>
        <translation>
            <numerusform>%n 个食物</numerusform>
        </translation>
    </message>
    <message>
        <source>T&amp;o win,</source>
        <extracomment>A sentence begins here, and goes on with words such as &quot;fill the board&quot;.</extracomment>
        <translation>获胜条件(&amp;O)：</translation>
    </message>
    <message>
        <source>How it is won</source>
        <translation>获胜方式</translation>
    </message>
    <message>
        <source>Foods to eat</source>
        <translation>要吃的食物数</translation>
    </message>
    <message>
        <source>Change Goal</source>
        <translation>更改目标</translation>
    </message>
    <message>
        <source>eat</source>
        <extracomment>A number of foods follows.</extracomment>
        <translation>吃掉</translation>
    </message>
    <message>
        <source>reach the exit</source>
        <translation>到达出口</translation>
    </message>
    <message>
        <source>eat all the placed food</source>
        <translation>吃光摆放的食物</translation>
    </message>
    <message>
        <source>put a crate on every plate</source>
        <translation>在每块踏板上放一个箱子</translation>
    </message>
    <message>
        <source>outlast the rivals</source>
        <translation>比对手活得久</translation>
    </message>
    <message>
        <source>stay alive</source>
        <translation>活下来</translation>
    </message>
    <message>
        <source>fill the board</source>
        <translation>填满场地</translation>
    </message>
    <message>
        <source>and then reach the exit</source>
        <translation>然后到达出口</translation>
    </message>
    <message>
        <source>or outlast the rivals</source>
        <translation>或比对手活得久</translation>
    </message>
    <message>
        <source>or lead after %1</source>
        <extracomment>%1 is a time, such as &quot;2:05&quot;. So it is in the next two.</extracomment>
        <translation>或在 %1 后领先</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>坚持 %1</translation>
    </message>
    <message>
        <source>within %1</source>
        <translation>限时 %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <extracomment>The end of the sentence that says how a level is won.</extracomment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>lead every snake to the exit.</source>
        <translation>把每条蛇都带到出口。</translation>
    </message>
    <message>
        <source>eat all the food, and then lead every snake to the exit.</source>
        <translation>吃掉所有食物，再把每条蛇都带到出口。</translation>
    </message>
</context>
<context>
    <name>qsnake::GrabTool</name>
    <message>
        <source>Drag this to move it, or click it to change it.</source>
        <translation>拖动可以移动它，单击可以修改它。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
</context>
<context>
    <name>qsnake::HomePage</name>
    <message>
        <source>Campaign</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Eight ways to play</source>
        <translation>八种玩法</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Friends, rivals</source>
        <translation>朋友或电脑</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>创作</translation>
    </message>
    <message>
        <source>Your own levels</source>
        <translation>你自己的关卡</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>or just press an arrow</source>
        <translation>或直接按方向键</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>New each day</source>
        <translation>每天更新</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>最高 %L1</translation>
    </message>
    <message>
        <source>Back to the Puzzle</source>
        <translation>继续解谜</translation>
    </message>
</context>
<context>
    <name>qsnake::HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Eat and grow without hitting a wall or a snake. You win by reaching the level&apos;s goal or, where it has none, by filling the board.</source>
        <translation>吃食物、长身体，别撞到墙或蛇。达成关卡目标即可获胜；没有目标的关卡，则要填满场地。</translation>
    </message>
    <message>
        <source>The keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>本局规则</translation>
    </message>
    <message>
        <source>This Game</source>
        <translation>本局</translation>
    </message>
    <message>
        <source>All Foods and Pieces</source>
        <translation>全部食物和机关</translation>
    </message>
    <message>
        <source>Mouse, touch and gamepad</source>
        <translation>鼠标、触屏和手柄</translation>
    </message>
    <message>
        <source>A solid edge is deadly, and a dotted one leads to the far side. A portal leads out of the other one with its colour and swirl, in the same direction.</source>
        <translation>实线边缘是致命的，虚线边缘通往对面。进入传送门后，会从颜色和旋涡相同的另一个沿原方向出来。</translation>
    </message>
    <message>
        <source>Move: %1.
Z undoes, Y redoes, and R restarts.</source>
        <translation>移动：%1。
Z 撤销，Y 重做，R 重来。</translation>
    </message>
    <message>
        <source>Steer: %1. Two quick presses make a U-turn.
Start and pause: %2.</source>
        <translation>转向：%1。快速转两次即可掉头。
开始和暂停：%2。</translation>
    </message>
    <message>
        <source>Click a free cell to walk there, or swipe to step. On a gamepad, X undoes, Y hints, A leads to the buttons and B goes back.</source>
        <translation>点击空格子就会走过去，滑动则走一步。使用手柄时，X 撤销，Y 提示，A 转到按钮，B 返回。</translation>
    </message>
    <message>
        <source>Swipe to turn, or tap on that side of the head. On a gamepad, A starts and chooses, and B pauses and then goes back.</source>
        <translation>滑动即可转向，也可以点按蛇头的那一侧。使用手柄时，A 开始和选择，B 先暂停，再按则返回。</translation>
    </message>
    <message>
        <source>Eat all the food, and then get every snake to the exit.</source>
        <translation>吃掉所有食物，然后让每条蛇都到达出口。</translation>
    </message>
    <message>
        <source>Changing snake</source>
        <translation>换蛇</translation>
    </message>
    <message>
        <source>Press Tab, Shift+Tab, its number or a gamepad’s shoulder button, or click it. That costs no move.</source>
        <translation>按 Tab、Shift+Tab、它的编号或手柄肩键，或者点击它。换蛇不计步数。</translation>
    </message>
    <message>
        <source>Snakes and crates fall unless something holds them up: the ground, food, a key or each other. A head pushes other snakes and crates. A portal takes a whole body to the other one, if there is room for it there. After a fall onto spikes or off the board, just undo.</source>
        <translation>蛇和箱子没有支撑就会下落：地面、食物、钥匙以及它们彼此都能作为支撑。蛇头可以推动其他蛇和箱子。只要另一端有足够空间，传送门会把整个身体送过去。落到尖刺上或掉出棋盘后，撤销即可。</translation>
    </message>
</context>
<context>
    <name>qsnake::ImportDialog</name>
    <message>
        <source>Import “%1”</source>
        <translation>导入“%1”</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>What does each symbol stand for?</source>
        <translation>每个符号代表什么？</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n cell(s))</source>
        <extracomment>A symbol of a grid, and how often it stands there.</extracomment>
        <translation>
            <numerusform>%1（%n 格）</numerusform>
        </translation>
    </message>
    <message>
        <source>Dark becomes wall.
The picture has %1×%2 pixels.</source>
        <translation>深色变成墙。
图片有 %1×%2 像素。</translation>
    </message>
    <message>
        <source>&amp;Keep its proportions</source>
        <translation>保持比例(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Threshold:</source>
        <translation>阈值(&amp;T)：</translation>
    </message>
    <message>
        <source>A level of %1×%2 that plays.</source>
        <translation>一个 %1×%2 的可玩关卡。</translation>
    </message>
    <message>
        <source>Go by &amp;darkness, not by colour</source>
        <translation>按明暗而非颜色判断(&amp;D)</translation>
    </message>
    <message>
        <source>What does each colour stand for?</source>
        <translation>每种颜色代表什么？</translation>
    </message>
    <message>
        <source>Further to the right, lighter shades count as dark too.</source>
        <translation>越往右，越浅的颜色也算作深色。</translation>
    </message>
    <message>
        <source>&amp;Invert: light becomes wall</source>
        <translation>反转：浅色变成墙(&amp;I)</translation>
    </message>
</context>
<context>
    <name>qsnake::KeysPage</name>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Start, pause</source>
        <translation>开始、暂停</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>请按下新的按键，或按 Esc 保留原按键。</translation>
    </message>
    <message>
        <source>That key is kept for the menus. Press another, or Esc.</source>
        <translation>该按键留给菜单使用。请按其他键，或按 Esc。</translation>
    </message>
    <message>
        <source>%1 is taken by “%2”. Press another key, or Esc.</source>
        <translation>%1 已被“%2”占用。请按其他键，或按 Esc。</translation>
    </message>
    <message>
        <source>Start, pause: key %1</source>
        <translation>开始、暂停：按键 %1</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>玩家 %1：%2</translation>
    </message>
    <message>
        <source>Steer with t&amp;wo keys: turn left and turn right</source>
        <translation>用两个键操控：左转和右转(&amp;W)</translation>
    </message>
    <message>
        <source>A match of five or six people always does. A puzzle never does.</source>
        <translation>五六人对战时总是如此，谜题中则从不使用。</translation>
    </message>
    <message>
        <source>Player %1: turn left</source>
        <translation>玩家 %1：左转</translation>
    </message>
    <message>
        <source>Player %1: turn right</source>
        <translation>玩家 %1：右转</translation>
    </message>
    <message>
        <source>Alone, you steer with the keys of players 1, 2 and 4. Steering keys keep their place on any keyboard layout.</source>
        <translation>单人游戏时，可用玩家 1、2、4 的按键转向。无论键盘布局如何，转向键的位置不变。</translation>
    </message>
    <message>
        <source>%1 works like this everywhere but in puzzles, where Z undoes, Y redoes, R restarts and H hints.</source>
        <translation>除谜题外，%1 都按此设置生效。在谜题中，Z 撤销，Y 重做，R 重来，H 提示。</translation>
    </message>
</context>
<context>
    <name>qsnake::LanguagePage</name>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes the next time you start qsnake.</source>
        <translation>语言将在下次启动 qsnake 时更改。</translation>
    </message>
</context>
<context>
    <name>qsnake::LevelCommands</name>
    <message>
        <source>&amp;Generate…</source>
        <translation>生成(&amp;G)…</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>调整大小(&amp;R)…</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Add &amp;Border</source>
        <translation>添加围墙(&amp;B)</translation>
    </message>
    <message>
        <source>Add Border</source>
        <translation>添加围墙</translation>
    </message>
    <message>
        <source>&amp;Play This Level</source>
        <translation>试玩此关卡(&amp;P)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Can It Be &amp;Won?</source>
        <translation>能否通关？(&amp;W)</translation>
    </message>
    <message>
        <source>The Level Cannot Be Played Yet</source>
        <translation>关卡还不能玩</translation>
    </message>
    <message>
        <source>Play from the &amp;Cursor</source>
        <translation>从光标处开始玩(&amp;C)</translation>
    </message>
    <message>
        <source>Play with Ri&amp;vals</source>
        <translation>和对手一起玩(&amp;V)</translation>
    </message>
    <message>
        <source>Play with a &amp;Friend</source>
        <translation>和朋友一起玩(&amp;F)</translation>
    </message>
    <message>
        <source>Cannot Play from There</source>
        <translation>无法从那里开始</translation>
    </message>
    <message>
        <source>Make It &amp;Harder</source>
        <translation>加大难度(&amp;H)</translation>
    </message>
    <message>
        <source>Forget &amp;My Solution</source>
        <translation>忘掉我的解法(&amp;M)</translation>
    </message>
</context>
<context>
    <name>qsnake::LevelDetails</name>
    <message>
        <source>Author: %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>Size: %1×%2</source>
        <translation>尺寸：%1×%2</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>文件：%1</translation>
    </message>
    <message>
        <source>This level cannot be played.</source>
        <translation>此关卡不能玩。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Warning. %1</source>
        <translation>警告：%1</translation>
    </message>
    <message numerus="yes">
        <source>And %n more problem(s).</source>
        <translation>
            <numerusform>另有 %n 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>About the chosen level</source>
        <translation>所选关卡的信息</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>规则：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步之内得 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best: %Ln move(s)</source>
        <translation>
            <numerusform>你的最好成绩：%Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln 关</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::LevelDocument</name>
    <message>
        <source>Change Kind</source>
        <translation>更改类型</translation>
    </message>
</context>
<context>
    <name>qsnake::LevelList</name>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln 关</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n star(s)</source>
        <translation>
            <numerusform>%1，%n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>有错误</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Not kept yet</source>
        <translation>尚未收下</translation>
    </message>
</context>
<context>
    <name>qsnake::LevelMenu</name>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open Level…</source>
        <translation>打开关卡(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Copy for Sharing</source>
        <translation>复制以分享(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste a Level or Pack</source>
        <translation>粘贴关卡或关卡包(&amp;V)</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>关卡编辑器(&amp;E)</translation>
    </message>
    <message>
        <source>Edit &amp;This Level</source>
        <translation>编辑此关卡(&amp;T)</translation>
    </message>
    <message>
        <source>The level is copied. Your friend opens it with Ctrl+V.</source>
        <translation>关卡已复制。朋友按 Ctrl+V 就能打开。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Make and Find Levels</source>
        <translation>制作和查找关卡(&amp;M)</translation>
    </message>
    <message>
        <source>To keep this pack, or update your copy of it, press Ctrl+L.</source>
        <translation>要保留这个关卡包或更新你的副本，请按 Ctrl+L。</translation>
    </message>
    <message>
        <source>&amp;Keep This Puzzle</source>
        <translation>收下这道谜题(&amp;K)</translation>
    </message>
    <message>
        <source>Keep It</source>
        <translation>收下</translation>
    </message>
    <message>
        <source>“%1” is kept with your levels, under Make.</source>
        <translation>“%1”已收进你的关卡，可在“创作”中找到。</translation>
    </message>
</context>
<context>
    <name>qsnake::LevelPanel</name>
    <message>
        <source>A race against computer snakes.</source>
        <translation>和电脑蛇一较高下。</translation>
    </message>
    <message>
        <source>One move at a time, with undo.</source>
        <translation>一次走一步，可以撤销。</translation>
    </message>
    <message>
        <source>One snake that never stops.</source>
        <translation>一条不停前进的蛇。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>For the player</source>
        <translation>给玩家看的</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Their strength</source>
        <translation>对手强度</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Rivals:</source>
        <translation>对手：</translation>
    </message>
    <message>
        <source>Number of rivals</source>
        <translation>对手数量</translation>
    </message>
    <message>
        <source>Change Rivals</source>
        <translation>更改对手</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>No stars</source>
        <translation>不评星</translation>
    </message>
    <message>
        <source>A win in so many moves earns three stars, and in half as many again two.</source>
        <translation>在这个步数内获胜得三颗星，再多一半得两颗。</translation>
    </message>
    <message>
        <source>Par:</source>
        <translation>标准步数：</translation>
    </message>
    <message>
        <source>Change Par</source>
        <translation>修改标准步数</translation>
    </message>
    <message>
        <source>With a number here, food appears in the same places in every game.</source>
        <translation>填入数字后，每局的食物都出现在相同的位置。</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>种子：</translation>
    </message>
    <message>
        <source>Change Seed</source>
        <translation>更改种子</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Change Name</source>
        <translation>更改名称</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>作者(&amp;A)：</translation>
    </message>
    <message>
        <source>Change Author</source>
        <translation>更改作者</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>提示：</translation>
    </message>
    <message>
        <source>Change Hint</source>
        <translation>更改提示</translation>
    </message>
    <message>
        <source>Shown on request</source>
        <translation>玩家求助时显示</translation>
    </message>
    <message>
        <source>Shown with the level</source>
        <translation>随关卡显示</translation>
    </message>
    <message>
        <source>&amp;Comment:</source>
        <translation>说明(&amp;C)：</translation>
    </message>
    <message>
        <source>Change Comment</source>
        <translation>更改说明</translation>
    </message>
    <message>
        <source>How the level looks in the light and dark themes</source>
        <translation>关卡在浅色和深色主题中的外观</translation>
    </message>
    <message>
        <source>Scenery:</source>
        <translation>场景：</translation>
    </message>
    <message>
        <source>Change Scenery</source>
        <translation>更改场景</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>上下</translation>
    </message>
    <message>
        <source>All edges</source>
        <translation>四边</translation>
    </message>
    <message>
        <source>The edges at which the snake comes back on the far side</source>
        <translation>蛇穿过这些边界后会从对面回来</translation>
    </message>
    <message>
        <source>&amp;Wrap:</source>
        <translation>边界互通(&amp;W)：</translation>
    </message>
    <message>
        <source>Change Wrap</source>
        <translation>更改边界互通</translation>
    </message>
    <message>
        <source>Kept in the file, and never shown in play</source>
        <translation>保存在文件里，游戏中不显示</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>你的笔记</translation>
    </message>
    <message>
        <source>Change Notes</source>
        <translation>更改笔记</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>A puzzle seen from the side, where things fall.</source>
        <translation>从侧面看的谜题，东西会往下掉。</translation>
    </message>
</context>
<context>
    <name>qsnake::LevelPicker</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Find a level or pack by name, author or comment</source>
        <translation>按名称、作者或说明查找关卡或关卡包</translation>
    </message>
    <message>
        <source>Levels and packs</source>
        <translation>关卡和关卡包</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1，第 %2 关</translation>
    </message>
    <message numerus="yes">
        <source>Your pack of %n level(s)</source>
        <translation>
            <numerusform>你的关卡包，共 %n 关</numerusform>
        </translation>
    </message>
    <message>
        <source>Your level</source>
        <translation>你的关卡</translation>
    </message>
    <message numerus="yes">
        <source>Built-in pack of %n level(s)</source>
        <translation>
            <numerusform>内置关卡包，共 %n 关</numerusform>
        </translation>
    </message>
    <message>
        <source>Built-in level</source>
        <translation>内置关卡</translation>
    </message>
</context>
<context>
    <name>qsnake::LevelStrip</name>
    <message>
        <source>Levels of the pack</source>
        <translation>包内关卡</translation>
    </message>
</context>
<context>
    <name>qsnake::LevelTrail</name>
    <message>
        <source>Level %L1: %2</source>
        <translation>第 %L1 关：%2</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>有错误</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>qsnake::LibraryCommands</name>
    <message>
        <source>Import Levels</source>
        <translation>导入关卡</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>“%1” is in the trash.</source>
        <translation>“%1”已移到回收站。</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Cannot open the folder “%1”.</source>
        <translation>无法打开文件夹“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) went to the trash.</source>
        <translation>
            <numerusform>%n 个关卡已移到回收站。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is kept with your levels.</source>
        <translation>“%1”已存入你的关卡。</translation>
    </message>
    <message>
        <source>Imported: %1 of %2.</source>
        <translation>已导入 %1 个，共 %2 个。</translation>
    </message>
    <message>
        <source>You have another version of “%1”. Replace it? You keep your stars on every level that has not changed.</source>
        <translation>你已有“%1”的另一个版本。要替换吗？没有改动的关卡会保留你的星星。</translation>
    </message>
    <message>
        <source>You have another level named “%1”. Replace it?</source>
        <translation>你已有一个名为“%1”的关卡。要替换吗？</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>都保留(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>已撤销。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>有改动：%1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新增：%1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>已移除：%1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>另外 %n 关</numerusform>
        </translation>
    </message>
    <message>
        <source>No level has changed.</source>
        <translation>没有关卡被改动。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>You have another pack named “%1”. Replace it?</source>
        <translation>你已有另一个名为“%1”的关卡包。要替换吗？</translation>
    </message>
    <message>
        <source>An Updated Pack</source>
        <translation>关卡包有更新</translation>
    </message>
    <message>
        <source>The copy is with your own levels.</source>
        <translation>副本已放入你的关卡。</translation>
    </message>
    <message>
        <source>“%1” is replaced. You can undo that in the Level menu.</source>
        <translation>“%1”已替换。可在“关卡”菜单中撤销。</translation>
    </message>
</context>
<context>
    <name>qsnake::LineTool</name>
    <message>
        <source>&amp;Line</source>
        <translation>直线(&amp;L)</translation>
    </message>
    <message>
        <source>Drag from one end to the other. The right button erases a line.</source>
        <translation>从一端拖到另一端。右键擦除一条直线。</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>绘制直线</translation>
    </message>
</context>
<context>
    <name>qsnake::LookPage</name>
    <message>
        <source>As the desktop</source>
        <translation>跟随桌面</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Preview of the theme</source>
        <translation>主题预览</translation>
    </message>
    <message>
        <source>Reduced &amp;motion: no gliding and no animations</source>
        <translation>减少动态效果(&amp;M)：无平滑移动和动画</translation>
    </message>
    <message>
        <source>Your snake:</source>
        <translation>你的蛇：</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>颜色 %1</translation>
    </message>
    <message>
        <source>You have %1</source>
        <translation>你有 %1</translation>
    </message>
    <message>
        <source>%1: earn %L2 stars in the campaign and the puzzles</source>
        <extracomment>%1 is a skin, such as &quot;Tiger&quot;.</extracomment>
        <translation>%1：在闯关和谜题中获得 %L2 颗星即可解锁</translation>
    </message>
    <message>
        <source>Light up Undo when a pu&amp;zzle can no longer be won</source>
        <translation>谜题已无解时点亮“撤销”(&amp;Z)</translation>
    </message>
</context>
<context>
    <name>qsnake::MainWindow</name>
    <message>
        <source>Cannot Play This Level</source>
        <translation>无法玩此关卡</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About qsnake</source>
        <translation>关于 qsnake(&amp;A)</translation>
    </message>
    <message>
        <source>%1 — qsnake</source>
        <translation>%1 — qsnake</translation>
    </message>
    <message>
        <source>Replay: %1 — qsnake</source>
        <translation>回放：%1 — qsnake</translation>
    </message>
    <message>
        <source>&amp;Whole of a Large Board</source>
        <translation>显示整个大场地(&amp;W)</translation>
    </message>
</context>
<context>
    <name>qsnake::MakePage</name>
    <message>
        <source>Make</source>
        <translation>创作</translation>
    </message>
    <message>
        <source>Find any level</source>
        <translation>查找任意关卡</translation>
    </message>
    <message>
        <source>New</source>
        <comment>level</comment>
        <translation>新建</translation>
    </message>
    <message>
        <source>Shelves</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Keep This Pack</source>
        <translation>收下这个关卡包</translation>
    </message>
    <message>
        <source>More Ways to Add</source>
        <translation>更多添加方式</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Paste a Level or Pack</source>
        <translation>粘贴关卡或关卡包</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Mine</source>
        <comment>levels</comment>
        <translation>我的</translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>竞技场</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Copy for Sharing</source>
        <translation>复制以分享</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Show Its Levels</source>
        <translation>查看其中的关卡</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>No level has those words.</source>
        <translation>没有关卡包含这些词。</translation>
    </message>
    <message>
        <source>Your own levels will be here.
Press New to make one, or drop or paste a friend’s.</source>
        <translation>你的关卡会出现在这里。
按“新建”做一个，或者拖入、粘贴朋友的关卡。</translation>
    </message>
    <message>
        <source>The pack is copied. Your friend opens it with Ctrl+V.</source>
        <translation>关卡包已复制。朋友按 Ctrl+V 就能打开。</translation>
    </message>
    <message>
        <source>The level is copied. Your friend opens it with Ctrl+V.</source>
        <translation>关卡已复制。朋友按 Ctrl+V 就能打开。</translation>
    </message>
</context>
<context>
    <name>qsnake::MapPage</name>
    <message>
        <source>Earlier levels</source>
        <translation>前面的关卡</translation>
    </message>
    <message>
        <source>Later levels</source>
        <translation>后面的关卡</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Place in the pack</source>
        <translation>在关卡包中的位置</translation>
    </message>
    <message>
        <source>World complete!</source>
        <translation>本世界通关！</translation>
    </message>
    <message>
        <source>Pack complete!</source>
        <translation>关卡包通关！</translation>
    </message>
    <message>
        <source>Next World</source>
        <translation>下一个世界</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>太棒了！</translation>
    </message>
    <message>
        <source>World %L1 · %2</source>
        <translation>世界 %L1 · %2</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>有错误</translation>
    </message>
    <message numerus="yes">
        <source>Three stars in %Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步内得三星</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best: %L1</source>
        <translation>你的最佳：%L1</translation>
    </message>
    <message>
        <source>Cannot Play This Level</source>
        <translation>无法玩此关卡</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>qsnake::MatchPage</name>
    <message>
        <source>Name of snake %1</source>
        <translation>第 %1 条蛇的名字</translation>
    </message>
    <message>
        <source>Colour of snake %1</source>
        <translation>第 %1 条蛇的颜色</translation>
    </message>
    <message>
        <source>Next colour</source>
        <translation>下一种颜色</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>People</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>电脑对手</translation>
    </message>
    <message>
        <source>The rivals are</source>
        <translation>对手水平</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>获胜回合数</translation>
    </message>
    <message>
        <source>Start the Match</source>
        <translation>开始对战</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Each in Turn</source>
        <translation>依次轮换</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>This level sets: %1</source>
        <translation>本关规定：%1</translation>
    </message>
    <message>
        <source>The first gamepad steers the last player, and so on.</source>
        <translation>第一个手柄操控最后一位玩家，依此类推。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Cannot Start the Match</source>
        <translation>无法开始对战</translation>
    </message>
</context>
<context>
    <name>qsnake::MealSlider</name>
    <message>
        <source>Time in the replay</source>
        <translation>回放进度</translation>
    </message>
</context>
<context>
    <name>qsnake::Minimap</name>
    <message>
        <source>Map of the whole board</source>
        <translation>整个场地的地图</translation>
    </message>
</context>
<context>
    <name>qsnake::ModesPage</name>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边缘</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Walled</source>
        <translation>封闭</translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation>可穿越</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>舒缓</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>适中</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Frantic</source>
        <translation>疯狂</translation>
    </message>
    <message>
        <source>As in the settings</source>
        <translation>按设置</translation>
    </message>
</context>
<context>
    <name>qsnake::NewLevelDialog</name>
    <message>
        <source>New Level</source>
        <translation>新建关卡</translation>
    </message>
    <message>
        <source>&amp;Add it to this pack</source>
        <translation>加入此关卡包(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>种类(&amp;K)：</translation>
    </message>
</context>
<context>
    <name>qsnake::NoteCard</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>qsnake::NoticeCard</name>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
</context>
<context>
    <name>qsnake::PackCommands</name>
    <message>
        <source>&amp;Add a New Level</source>
        <translation>添加新关卡(&amp;A)</translation>
    </message>
    <message>
        <source>Add from &amp;Your Levels…</source>
        <translation>从你的关卡中添加(&amp;Y)…</translation>
    </message>
    <message>
        <source>Add from &amp;Files…</source>
        <translation>从文件添加(&amp;F)…</translation>
    </message>
    <message>
        <source>Add to the Pack</source>
        <translation>加入关卡包</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level</source>
        <translation>创建关卡副本(&amp;U)</translation>
    </message>
    <message>
        <source>Copy &amp;Level</source>
        <translation>复制关卡(&amp;L)</translation>
    </message>
    <message>
        <source>Paste &amp;into the Pack</source>
        <translation>粘贴到关卡包(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Remove Level</source>
        <translation>移除关卡(&amp;R)</translation>
    </message>
    <message>
        <source>Pac&amp;k’s Name and Author…</source>
        <translation>关卡包的名称和作者(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Export as One File…</source>
        <translation>导出为单个文件(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Copy for Sharing</source>
        <translation>复制以分享(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>上一关(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>下一关(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Move Level Up</source>
        <translation>上移关卡(&amp;M)</translation>
    </message>
    <message>
        <source>Move Level &amp;Down</source>
        <translation>下移关卡(&amp;D)</translation>
    </message>
    <message>
        <source>Add a Level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>创建关卡副本</translation>
    </message>
    <message>
        <source>Remove Level</source>
        <translation>移除关卡</translation>
    </message>
    <message>
        <source>Level %L1 is removed. Undo brings it back.</source>
        <translation>第 %L1 关已移除，撤销即可恢复。</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>移动关卡</translation>
    </message>
    <message>
        <source>The level is copied.</source>
        <translation>关卡已复制。</translation>
    </message>
    <message>
        <source>Paste Levels</source>
        <translation>粘贴关卡</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>添加多个关卡</translation>
    </message>
    <message>
        <source>Describe Pack</source>
        <translation>修改关卡包信息</translation>
    </message>
    <message>
        <source>Cannot Copy</source>
        <translation>无法复制</translation>
    </message>
    <message>
        <source>The pack is copied. Your friend opens it with Ctrl+V.</source>
        <translation>关卡包已复制。朋友按 Ctrl+V 就能打开。</translation>
    </message>
    <message>
        <source>The level is copied. Your friend opens it with Ctrl+V.</source>
        <translation>关卡已复制。朋友按 Ctrl+V 就能打开。</translation>
    </message>
    <message>
        <source>The pack has no author. Give it one in the Pack menu, and a new version will replace your friends’ old one.</source>
        <translation>此关卡包没有作者。在“关卡包”菜单中填写作者后，新版本就会替换朋友手中的旧版本。</translation>
    </message>
</context>
<context>
    <name>qsnake::PackDialog</name>
    <message>
        <source>About the Pack</source>
        <translation>关于关卡包</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>作者(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Comment:</source>
        <translation>说明(&amp;C)：</translation>
    </message>
    <message>
        <source>Keep the name and the author, and a new version replaces your friends’ old one.</source>
        <translation>名称和作者保持不变，新版本就会替换朋友手中的旧版本。</translation>
    </message>
</context>
<context>
    <name>qsnake::Page</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>qsnake::PaletteBar</name>
    <message>
        <source>Palette</source>
        <translation>素材栏</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
</context>
<context>
    <name>qsnake::PlayPanel</name>
    <message>
        <source>M shows the whole board.</source>
        <translation>按 M 显示整个场地。</translation>
    </message>
    <message>
        <source>M follows the snake.</source>
        <translation>按 M 跟随蛇。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>No clear way</source>
        <translation>无路可走</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>button</comment>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>qsnake::PortalTool</name>
    <message>
        <source>&amp;Portal Pair</source>
        <translation>传送门(&amp;P)</translation>
    </message>
    <message>
        <source>Click one end and then the other, or drag between them.</source>
        <translation>先单击一端再单击另一端，或在两端之间拖动。</translation>
    </message>
    <message>
        <source>Place Portals</source>
        <translation>放置传送门</translation>
    </message>
</context>
<context>
    <name>qsnake::Profile</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
</context>
<context>
    <name>qsnake::PuzzleControls</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>No way on</source>
        <translation>走不通了</translation>
    </message>
</context>
<context>
    <name>qsnake::PuzzleStudy</name>
    <message>
        <source>Keep My Solution</source>
        <translation>保留我的解法</translation>
    </message>
</context>
<context>
    <name>qsnake::PuzzlesPage</name>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>无尽</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>With gravity</source>
        <translation>有重力</translation>
    </message>
    <message>
        <source>Made for you</source>
        <translation>为你生成</translation>
    </message>
    <message>
        <source>Always a new one</source>
        <translation>总有新谜题</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
</context>
<context>
    <name>qsnake::RecentLevelsMenu</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>A built-in level</source>
        <translation>内置关卡</translation>
    </message>
    <message>
        <source>No Recent Levels</source>
        <translation>没有最近打开的关卡</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
</context>
<context>
    <name>qsnake::RecordsMenu</name>
    <message>
        <source>Re&amp;cords</source>
        <translation>记录(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>打开回放(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Watch This Game</source>
        <translation>回看本局(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Last Five Seconds</source>
        <translation>最后五秒(&amp;L)</translation>
    </message>
    <message>
        <source>Sa&amp;ve This Game…</source>
        <translation>保存本局(&amp;V)…</translation>
    </message>
    <message>
        <source>Last 5 Seconds</source>
        <translation>最后 5 秒</translation>
    </message>
    <message>
        <source>&amp;Top Tens</source>
        <translation>前十名(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Recent Games</source>
        <translation>最近的游戏(&amp;R)</translation>
    </message>
    <message>
        <source>Watch the Lin&amp;k’s Replay</source>
        <translation>观看链接中的回放(&amp;K)</translation>
    </message>
    <message>
        <source>Link’s Replay</source>
        <translation>链接中的回放</translation>
    </message>
</context>
<context>
    <name>qsnake::RecordsPage</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>长度 %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未结束</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>nobody won</comment>
        <translation>平局</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Your name on new scores</source>
        <translation>新成绩上的名字</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Race This Game</source>
        <translation>与该局竞速</translation>
    </message>
    <message>
        <source>Go On Playing</source>
        <translation>继续游戏</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>No scores yet on this level with these rules.</source>
        <translation>此关卡在这些规则下还没有成绩。</translation>
    </message>
    <message>
        <source>Recent Games</source>
        <translation>最近的游戏</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>总得分</translation>
    </message>
    <message>
        <source>Longest snake</source>
        <translation>最长的蛇</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>游戏时间</translation>
    </message>
    <message>
        <source>Levels won</source>
        <translation>已过关卡</translation>
    </message>
    <message>
        <source>Top Tens</source>
        <translation>前十名</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>前十名</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>第 %1 版</translation>
    </message>
    <message>
        <source>%1 (version %2)</source>
        <translation>%1（第 %2 版）</translation>
    </message>
    <message>
        <source>No games yet. Every one that you finish is recorded here.</source>
        <translation>还没有游戏记录。你完成的每一局都会记在这里。</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>特殊规则</translation>
    </message>
</context>
<context>
    <name>qsnake::RectangleTool</name>
    <message>
        <source>&amp;Rectangle</source>
        <translation>矩形(&amp;R)</translation>
    </message>
    <message>
        <source>Drag from corner to corner. The right button erases a rectangle.</source>
        <translation>从一角拖到对角。右键擦除一个矩形。</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>绘制矩形</translation>
    </message>
</context>
<context>
    <name>qsnake::ReplaceDialog</name>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>In the whole level</source>
        <translation>在整个关卡中</translation>
    </message>
    <message>
        <source>In the selection</source>
        <translation>在选区中</translation>
    </message>
    <message>
        <source>&amp;Replace:</source>
        <translation>将(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;With:</source>
        <translation>替换为(&amp;W)：</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) will change.</source>
        <translation>
            <numerusform>将改变 %n 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing would change.</source>
        <translation>不会有任何改变。</translation>
    </message>
</context>
<context>
    <name>qsnake::ReplayPanel</name>
    <message>
        <source>&amp;Replay</source>
        <translation>回放(&amp;R)</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>前进一步(&amp;F)</translation>
    </message>
    <message>
        <source>Five Seconds Bac&amp;k</source>
        <translation>后退五秒(&amp;K)</translation>
    </message>
    <message>
        <source>Five Seconds &amp;On</source>
        <translation>前进五秒(&amp;O)</translation>
    </message>
    <message>
        <source>Go to the St&amp;art</source>
        <translation>跳到开头(&amp;A)</translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation>跳到结尾(&amp;E)</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>减速(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Quicker</source>
        <translation>加速(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Take Over from Here</source>
        <translation>从这里接管(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Race This Game</source>
        <translation>与本局竞速(&amp;R)</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>保存回放(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Close Replay</source>
        <translation>关闭回放(&amp;C)</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>接手</translation>
    </message>
</context>
<context>
    <name>qsnake::ResizeDialog</name>
    <message>
        <source>Resize Level</source>
        <translation>调整关卡大小</translation>
    </message>
    <message>
        <source>Anchor:</source>
        <translation>锚点：</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Walls cut off: %1</source>
        <translation>裁掉的墙：%1</translation>
    </message>
    <message>
        <source>Food cut off: %1</source>
        <translation>裁掉的食物：%1</translation>
    </message>
    <message>
        <source>Portal pairs cut off: %1</source>
        <translation>裁掉的传送门：%1 对</translation>
    </message>
    <message>
        <source>Starts cut off: %1</source>
        <translation>裁掉的起点：%1</translation>
    </message>
    <message>
        <source>The start moves inside.</source>
        <translation>起点将移到场地内。</translation>
    </message>
    <message>
        <source>Nothing is cut off.</source>
        <translation>不会裁掉任何内容。</translation>
    </message>
    <message>
        <source>Pieces cut off: %1</source>
        <translation>裁掉的机关：%1</translation>
    </message>
    <message>
        <source>&amp;Fill the new cells with wall</source>
        <translation>用墙填满新增的格子(&amp;F)</translation>
    </message>
    <message>
        <source>Tails cut off: %1</source>
        <translation>裁掉的蛇尾：%1</translation>
    </message>
</context>
<context>
    <name>qsnake::ResultCard</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Wear It</source>
        <translation>换上</translation>
    </message>
    <message>
        <source>New skin: %1</source>
        <translation>新皮肤：%1</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
</context>
<context>
    <name>qsnake::RuleList</name>
    <message>
        <source>Add a Rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Sets a rule for this level, whatever the player has chosen.</source>
        <translation>为此关卡固定一条规则，不受玩家设置影响。</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <extracomment>%1 is a rule.</extracomment>
        <translation>移除“%1”</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <extracomment>An undo step. %1 is a rule.</extracomment>
        <translation>更改“%1”</translation>
    </message>
</context>
<context>
    <name>qsnake::SceneryBox</name>
    <message>
        <source>Plain</source>
        <comment>no scenery</comment>
        <translation>普通</translation>
    </message>
</context>
<context>
    <name>qsnake::ScoreBar</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>Boost ×2</source>
        <translation>加速 ×2</translation>
    </message>
    <message>
        <source>%L1 / %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>You lead by</source>
        <translation>你领先</translation>
    </message>
    <message>
        <source>Ghost leads by</source>
        <translation>幽灵领先</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>even</source>
        <comment>neither leads</comment>
        <translation>持平</translation>
    </message>
    <message>
        <source>You won by</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>Ghost won by</source>
        <translation>幽灵赢了</translation>
    </message>
    <message>
        <source>Against best</source>
        <translation>比最佳</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message numerus="yes">
        <source>Moves for %n star(s)</source>
        <translation>
            <numerusform>%n 星步数</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::Scoreboard</name>
    <message>
        <source>%1: %L2</source>
        <translation>%1：%L2</translation>
    </message>
    <message numerus="yes">
        <source>%n life(s)</source>
        <translation>
            <numerusform>%n 条命</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n 个回合</numerusform>
        </translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>记分牌</translation>
    </message>
    <message>
        <source>To the exit!</source>
        <translation>冲向出口！</translation>
    </message>
    <message>
        <source>Stay alive</source>
        <translation>活到最后</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>先到 %L1</translation>
    </message>
    <message>
        <source>Get the most</source>
        <translation>高者胜</translation>
    </message>
</context>
<context>
    <name>qsnake::ScreenSaver</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>正在用手柄游戏</translation>
    </message>
</context>
<context>
    <name>qsnake::SelectTool</name>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>移动选区</translation>
    </message>
    <message>
        <source>Drag a thing to move it, or an area to select it. Esc lets go.</source>
        <translation>拖动物体可以移动它，拖出区域可以选中它。按 Esc 取消选择。</translation>
    </message>
</context>
<context>
    <name>qsnake::SelectionCommands</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete Selection</source>
        <translation>删除选区</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Move Selection</source>
        <translation>移动选区(&amp;M)</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>水平翻转(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>垂直翻转(&amp;V)</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>向左旋转(&amp;L)</translation>
    </message>
    <message>
        <source>Rotate R&amp;ight</source>
        <translation>向右旋转(&amp;I)</translation>
    </message>
    <message>
        <source>Nudge Selection</source>
        <translation>微移选区</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>向上(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>向下(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>向左(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>向右(&amp;R)</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>The board grew to %1×%2 to hold the drawing.</source>
        <translation>场地已扩大到 %1×%2，以容纳图案。</translation>
    </message>
    <message>
        <source>A portal is copied only if both of its ends are selected.</source>
        <translation>只有两端都被选中时才会复制传送门。</translation>
    </message>
    <message>
        <source>The portal’s end moves when you paste.</source>
        <translation>粘贴时，传送门的这一端会移过去。</translation>
    </message>
    <message>
        <source>R&amp;eplace All…</source>
        <translation>全部替换(&amp;E)…</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部替换</translation>
    </message>
</context>
<context>
    <name>qsnake::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Settings pages</source>
        <translation>设置页面</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>More r&amp;ules</source>
        <translation>更多规则(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>外观(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>按键(&amp;K)</translation>
    </message>
    <message>
        <source>Sou&amp;nd</source>
        <translation>声音(&amp;N)</translation>
    </message>
    <message>
        <source>A race or daily challenge has its own rules. Yours apply elsewhere.</source>
        <translation>竞速和每日挑战有自己的规则，你的规则用于其他游戏。</translation>
    </message>
    <message>
        <source>This game keeps its rules. New ones apply to the next game.</source>
        <translation>本局沿用原有规则，新规则从下一局开始生效。</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>语言(&amp;A)</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>恢复默认</translation>
    </message>
</context>
<context>
    <name>qsnake::ShapeTool</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
</context>
<context>
    <name>qsnake::ShareCheckDialog</name>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Go to Level</source>
        <translation>转到关卡</translation>
    </message>
    <message>
        <source>Check Before Sharing</source>
        <translation>分享前检查</translation>
    </message>
    <message>
        <source>Levels checked</source>
        <translation>已检查的关卡</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Can it be won?</source>
        <translation>能否通关？</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>标准步数</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>无法游玩</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Share Anyway</source>
        <translation>仍然分享</translation>
    </message>
    <message>
        <source>Playing each level…</source>
        <translation>正在试玩每个关卡…</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) need(s) another look.</source>
        <translation>
            <numerusform>有 %n 个关卡需要再看看。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped, with %n level(s) not checked.</source>
        <translation>
            <numerusform>已停止，还有 %n 个关卡未检查。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every level can be won.</source>
        <translation>每个关卡都可以通关。</translation>
    </message>
    <message>
        <source>Your notes are sent too, and can be read in the editor.</source>
        <translation>你的笔记也会一并发送，并可在编辑器中查看。</translation>
    </message>
</context>
<context>
    <name>qsnake::SizeDialog</name>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>qsnake::SnakePicker</name>
    <message>
        <source>Snake %1</source>
        <translation>%1 号蛇</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Tab changes snake</source>
        <extracomment>Above the snakes&apos; buttons. Tab is the key. Keep it short.</extracomment>
        <translation>按 Tab 换蛇</translation>
    </message>
</context>
<context>
    <name>qsnake::SolutionSaver</name>
    <message>
        <source>Your solution is not stored. %1</source>
        <translation>你的解法没有保存。%1</translation>
    </message>
</context>
<context>
    <name>qsnake::SolutionStepper</name>
    <message>
        <source>Previous Move of the Solution</source>
        <translation>解法的上一步</translation>
    </message>
    <message>
        <source>Next Move of the Solution</source>
        <translation>解法的下一步</translation>
    </message>
    <message>
        <source>Move of the solution</source>
        <translation>解法的步数</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>第 %1 / %2 步</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Mine</source>
        <comment>the designer&apos;s own solution</comment>
        <translation>我的</translation>
    </message>
    <message>
        <source>Steps through your own solution, as far as it still goes.</source>
        <translation>逐步查看你自己的解法，直到走不通为止。</translation>
    </message>
</context>
<context>
    <name>qsnake::SoundPage</name>
    <message>
        <source>&amp;Volume:</source>
        <translation>音量(&amp;V)：</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>This qsnake was built without SDL2, so it has no sound.</source>
        <translation>此 qsnake 构建时未包含 SDL2，因此没有声音。</translation>
    </message>
</context>
<context>
    <name>qsnake::Standings</name>
    <message>
        <source>Standings</source>
        <translation>排名</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n 个回合</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1：%L2</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>回合</translation>
    </message>
</context>
<context>
    <name>qsnake::StarRow</name>
    <message>
        <source>Stars: %L1 of %L2</source>
        <translation>星星：%L1 / %L2</translation>
    </message>
</context>
<context>
    <name>qsnake::StartTool</name>
    <message>
        <source>S&amp;tart</source>
        <comment>the place where a snake begins</comment>
        <translation>起点(&amp;T)</translation>
    </message>
    <message>
        <source>Add Start</source>
        <translation>添加起点</translation>
    </message>
    <message>
        <source>Place Start</source>
        <translation>放置起点</translation>
    </message>
    <message>
        <source>Hea&amp;ding:</source>
        <translation>朝向(&amp;D)：</translation>
    </message>
    <message>
        <source>Len&amp;gth:</source>
        <translation>长度(&amp;G)：</translation>
    </message>
    <message>
        <source>Click to place the head, or drag from tail to head. With Shift, you add a start.</source>
        <translation>单击放置蛇头，或从蛇尾拖到蛇头。按住 Shift 可添加起点。</translation>
    </message>
</context>
<context>
    <name>qsnake::StripModel</name>
    <message>
        <source>Level %L1</source>
        <translation>第 %L1 关</translation>
    </message>
    <message>
        <source>no problems found</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>has warnings</source>
        <translation>有警告</translation>
    </message>
    <message>
        <source>no quick solution found</source>
        <translation>未能很快找到解法</translation>
    </message>
    <message>
        <source>has no solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>has errors</source>
        <translation>有错误</translation>
    </message>
    <message>
        <source>your solution no longer works</source>
        <translation>你的解法已失效</translation>
    </message>
    <message>
        <source>has a shorter solution than yours</source>
        <translation>有比你的解法更短的解</translation>
    </message>
</context>
<context>
    <name>qsnake::SuggestionTool</name>
    <message>
        <source>Click or press Space to make this change. F9 goes to the next, and Esc hides them.</source>
        <translation>单击或按空格键采用这个改动。F9 转到下一个，Esc 隐藏它们。</translation>
    </message>
    <message>
        <source>Make It Harder</source>
        <translation>加大难度</translation>
    </message>
</context>
<context>
    <name>qsnake::TestPlayWindow</name>
    <message>
        <source>%1 — qsnake</source>
        <translation>%1 — qsnake</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>Back to the Editor</source>
        <translation>返回编辑器</translation>
    </message>
    <message>
        <source>Esc goes back to the editor, where you can keep this as your solution.</source>
        <translation>按 Esc 返回编辑器，即可将它保留为你的解法。</translation>
    </message>
</context>
<context>
    <name>qsnake::TextTool</name>
    <message>
        <source>Te&amp;xt</source>
        <translation>文字(&amp;X)</translation>
    </message>
    <message>
        <source>Type a text above, then click the board. The right button carves it out of a wall.</source>
        <translation>在上方输入文字，再单击场地。右键可以把它刻在墙里。</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>大小(&amp;Z)：</translation>
    </message>
    <message>
        <source>Write Text</source>
        <translation>写文字</translation>
    </message>
    <message>
        <source>HI</source>
        <comment>a text to begin with</comment>
        <translation>你好</translation>
    </message>
    <message>
        <source>Sa&amp;ys:</source>
        <comment>the text tool&apos;s text</comment>
        <translation>内容(&amp;Y)：</translation>
    </message>
    <message>
        <source>Letters under size %1 have too few cells to be read.</source>
        <translation>字号小于 %1 时格子太少，无法辨认。</translation>
    </message>
    <message>
        <source>Letters over size %1 are too large for a board.</source>
        <translation>字号大于 %1 时，棋盘放不下。</translation>
    </message>
</context>
<context>
    <name>qsnake::ThingBar</name>
    <message>
        <source>Heading:</source>
        <translation>朝向：</translation>
    </message>
    <message>
        <source>Length:</source>
        <translation>长度：</translation>
    </message>
    <message>
        <source>Kind:</source>
        <translation>种类：</translation>
    </message>
    <message>
        <source>Change at %1</source>
        <extracomment>An undo step. %1 is a cell, such as &quot;3,4&quot;.</extracomment>
        <translation>修改 %1</translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation>拉直</translation>
    </message>
</context>
<context>
    <name>qsnake::TipTool</name>
    <message>
        <source>Si&amp;ze:</source>
        <translation>大小(&amp;Z)：</translation>
    </message>
    <message>
        <source>Food and pieces are always laid one cell wide.</source>
        <translation>食物和机关总是按一格宽放置。</translation>
    </message>
</context>
<context>
    <name>qsnake::ToolController</name>
    <message>
        <source>One stroke is one crate. Begin on a crate to extend it, or Shift+click to add to the last one.</source>
        <translation>一笔就是一个箱子。从箱子上起笔可扩大它，Shift+单击可给上一个箱子加一格。</translation>
    </message>
    <message>
        <source>Drag from tail to head to draw the snake. Hold Shift to add another snake.</source>
        <translation>从尾拖到头即可画出蛇。按住 Shift 可再添加一条蛇。</translation>
    </message>
</context>
<context>
    <name>qsnake::UnreadablePage</name>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>This level cannot be read</source>
        <translation>无法读取此关卡</translation>
    </message>
    <message>
        <source>It is saved as it is until you mend or remove it.</source>
        <translation>在你修复或移除它之前，它会原样保存。</translation>
    </message>
    <message>
        <source>Mend Its Text…</source>
        <translation>修复其文本…</translation>
    </message>
    <message>
        <source>Mend the Level</source>
        <translation>修复关卡</translation>
    </message>
    <message>
        <source>The level’s text</source>
        <translation>关卡的文本</translation>
    </message>
    <message>
        <source>It can be read now.</source>
        <translation>现在可以读取了。</translation>
    </message>
    <message>
        <source>Mend Level</source>
        <translation>修复关卡</translation>
    </message>
</context>
<context>
    <name>qsnake::VerdictPanel</name>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Watch a W&amp;in</source>
        <translation>观看通关(&amp;I)</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>&amp;Go to Problems</source>
        <translation>转到问题列表(&amp;G)</translation>
    </message>
    <message>
        <source>Problems and findings</source>
        <translation>问题与发现</translation>
    </message>
    <message>
        <source>Set Par to %L1</source>
        <translation>标准步数设为 %L1</translation>
    </message>
    <message>
        <source>Change Par</source>
        <translation>修改标准步数</translation>
    </message>
    <message>
        <source>From then on, par follows the shortest solution.</source>
        <translation>此后标准步数跟随最短解。</translation>
    </message>
    <message>
        <source>Set the Goal to %L1</source>
        <translation>目标设为 %L1</translation>
    </message>
    <message>
        <source>A player who sometimes slips eats that many in most games.</source>
        <translation>偶尔失误的玩家在多数对局中能吃到这么多。</translation>
    </message>
    <message>
        <source>Change Goal</source>
        <translation>更改目标</translation>
    </message>
    <message>
        <source>A fifth more moves than the autopilot takes. It also fixes the seed, so that every player gets the same food.</source>
        <translation>比自动驾驶多五分之一的步数。同时固定种子，让每位玩家遇到相同的食物。</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Start Again</source>
        <translation>重新开始(&amp;S)</translation>
    </message>
    <message>
        <source>Can It Be Won?</source>
        <translation>能否通关？</translation>
    </message>
    <message>
        <source>Game %1, eaten: %2</source>
        <translation>第 %1 局，已吃：%2</translation>
    </message>
    <message>
        <source>Turn Gravity On</source>
        <translation>开启重力</translation>
    </message>
    <message>
        <source>Remove the Misfits</source>
        <translation>移除不适用项</translation>
    </message>
    <message>
        <source>Removes all that does not work with gravity.</source>
        <translation>移除所有不能与重力一起使用的东西。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Keep as My Solution</source>
        <translation>保留为我的解法</translation>
    </message>
    <message>
        <source>It stays on this computer, and is never sent with the level.</source>
        <translation>它只留在这台电脑上，绝不会随关卡发送。</translation>
    </message>
</context>
</TS>
