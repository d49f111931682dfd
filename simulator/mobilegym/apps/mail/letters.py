"""The mail that a phone starts with. A sender's name is followed by an address."""

from mobilegym.apps.mail.state import Category
from mobilegym.kit import T, Text

Sender = tuple[Text, str]
WORK, TRAVEL, BILLS = T("工作", "Work"), T("出行", "Travel"), T("账单", "Bills")
COLLEAGUES: tuple[Sender, ...] = (
    (T("欧阳岚", "Imogen Thorne"), "design@clearbrook.example"),
    (T("司徒峻", "Rufus Aldous"), "product@clearbrook.example"),
    (T("上官晴", "Saskia Voss"), "people@clearbrook.example"),
    (T("慕容川", "Caspar Lind"), "sales@clearbrook.example"),
    (T("夏侯宁", "Odette Faraday"), "research@clearbrook.example"),
)
TALKS = (
    (
        T("首页改版的反馈", "Home page feedback"),
        T(
            "新版首页的稿子改好了，按钮比上一版更醒目，你看看还有什么要调的。|整体不错，顶部的图再小一点就好。|好的，明天给你新的一版。",
            "The new home page is ready, with bolder buttons than last time. Anything else to change?|Looks good. "
            "Just make the top picture smaller.|Will do. You'll have it tomorrow.",
        ),
    ),
    (
        T("新同事下周入职", "New starter next week"),
        T(
            "下周有{n}位新同事入职，请帮忙准备工位和门禁卡。|收到，我来安排。",
            "We have {n} people joining next week. Could you sort out desks and passes?|Leave it with me.",
        ),
    ),
    (
        T("客户回访记录", "Notes from client calls"),
        T(
            "这周回访了{n}家客户，大家最关心的还是交付时间，细节见面聊。",
            "I called {n} clients this week. Delivery dates are still the main worry. More when we meet.",
        ),
    ),
    (
        T("测试环境今晚维护", "Test servers down tonight"),
        T(
            "今晚测试环境维护，大约{n}个小时，请提前保存手头的工作。",
            "The test servers will be down for about {n} hours tonight. Please save your work first.",
        ),
    ),
    (
        T("问卷结果出来了", "Survey results are in"),
        T(
            "一共收回{k}份问卷，满意度比去年高了一些。|太好了，能按城市拆开看看吗？|可以，我整理好发你。",
            "We had {k} responses, and people are a little happier than last year.|Great. Can you split it by "
            "city?|Sure, I'll pull that together.",
        ),
    ),
    (
        T("借一下投影仪", "Borrowing the projector"),
        T(
            "你们组的投影仪明天有人用吗？想借半天。|没人用，直接来拿吧。",
            "Is your team using the projector tomorrow? I need it for half a day.|It's free, just come and get it.",
        ),
    ),
    (
        T("展会物料进度", "Trade fair materials"),
        T(
            "易拉宝已经下单，宣传册还差封面，印{k}份够不够？",
            "The banners are ordered and the brochure only needs a cover. Will {k} copies do?",
        ),
    ),
    (
        T("读书会下期书目", "Next book club pick"),
        T(
            "下期读《河岸上的灯》，前台有{n}本可以借。",
            "Next up is Lamps on the Riverbank. Reception has {n} copies to lend.",
        ),
    ),
    (
        T("工位调整通知", "Desk moves"),
        T(
            "月底整层调整工位，纸箱已经放在茶水间，请写好名字。",
            "The whole floor changes desks at the end of the month. Boxes are in the kitchen; put your name on yours.",
        ),
    ),
    (
        T("谢谢帮忙", "Thanks for your help"),
        T("昨天多亏你救场，改天请你喝咖啡。|小事，别客气。", "You saved the day yesterday. Coffee is on me.|Any time."),
    ),
    (
        T("接口文档更新", "API guide updated"),
        T(
            "文档补充了{n}个示例，旧的写法年底前还能用。",
            "The guide has {n} new examples. The old calls will work until the end of the year.",
        ),
    ),
    (
        T("羽毛球约起来", "Badminton, anyone?"),
        T(
            "场地订好了，现在有{n}个人，还能再来几位。",
            "The court is booked. There are {n} of us so far, with room for more.",
        ),
    ),
)
"""Subjects, each with what a colleague and the owner write in turn."""
BULK: tuple[tuple[Category, Text, str, tuple[tuple[Text, Text], ...]], ...] = (
    (
        "promotions",
        T("山野户外", "Ridgeline Outdoors"),
        "offers@ridgeline.example",
        (
            (
                T("冲锋衣换季特惠", "Jackets on sale"),
                T("轻量冲锋衣直降{k}元，尺码有限。", "Take ¥{k} off lightweight shells while sizes last."),
            ),
            (
                T("周末去露营吧", "Go camping this weekend"),
                T("{n}条近郊路线，附装备清单。", "{n} trails close to town, each with a packing list."),
            ),
            (
                T("你的积分快过期了", "Your points expire soon"),
                T("还有{k}积分可以兑换水壶或头灯。", "You have {k} points to swap for a flask or a head torch."),
            ),
        ),
    ),
    (
        "promotions",
        T("纸船书店", "Paperboat Books"),
        "news@paperboat.example",
        (
            (
                T("本月新书", "New this month"),
                T("店员挑了{n}本小说，都适合雨天读。", "Our staff picked {n} novels for a rainy day."),
            ),
            (
                T("会员日满减", "Members' day savings"),
                T("满{k}元送帆布袋，仅限今天。", "Spend ¥{k} today and get a canvas bag."),
            ),
            (
                T("作者见面会", "Meet the author"),
                T(
                    "《慢车》的作者来店里聊写作，还剩{n}个座位。",
                    "The author of Slow Train talks about writing. {n} seats are left.",
                ),
            ),
        ),
    ),
    (
        "promotions",
        T("半山咖啡", "Hillside Coffee"),
        "hello@hillside.example",
        (
            (
                T("桂花拿铁回来了", "Osmanthus latte is back"),
                T("前{k}杯半价，到店出示本邮件即可。", "The first {k} cups are half price. Just show this email."),
            ),
            (
                T("新豆子到店", "Fresh beans just in"),
                T("{n}款浅烘豆，带柑橘和红茶的香气。", "{n} light roasts with notes of citrus and black tea."),
            ),
            (
                T("送你一张早餐券", "Breakfast is on us"),
                T("买任意咖啡送可颂，{n}天内有效。", "A free croissant with any coffee for the next {n} days."),
            ),
        ),
    ),
    (
        "promotions",
        T("候鸟旅行", "Swallow Trips"),
        "deals@swallow.example",
        (
            (T("海岛特价", "Island deals"), T("错峰出发，每人立省{k}元。", "Travel off peak and save ¥{k} each.")),
            (
                T("古镇两日游", "Two days in a water town"),
                T("{n}人成团，含一晚临河客栈。", "Groups of {n}, with a night at a riverside inn."),
            ),
            (
                T("看雪的好地方", "Where to see snow"),
                T("我们整理了{n}处人少的雪山。", "{n} quiet mountains for the winter."),
            ),
        ),
    ),
    (
        "social",
        T("同路人", "Pathway"),
        "notify@pathway.example",
        (
            (
                T("有人看过你的主页", "People viewed your profile"),
                T("本周有{k}人看过你的主页。", "{k} people looked at your profile this week."),
            ),
            (
                T("新的好友邀请", "New connection requests"),
                T("{n}位同行想和你建立联系。", "{n} people in your field want to connect."),
            ),
            (T("你的动态很受欢迎", "Your post is popular"), T("你的动态收到了{k}个赞。", "Your post has {k} likes.")),
        ),
    ),
    (
        "social",
        T("跑友圈", "Stride Club"),
        "club@stride.example",
        (
            (
                T("本月跑量榜", "This month's leaderboard"),
                T("你在跑团里排第{n}名。", "You are number {n} in your club."),
            ),
            (
                T("有人评论了你的路线", "Comments on your route"),
                T("你的湖边路线有{n}条新评论。", "Your lakeside loop has {n} new comments."),
            ),
        ),
    ),
    (
        "updates",
        T("云杉银行", "Spruce Bank"),
        "service@spruce.example",
        (
            (
                T("电子对账单已生成", "Your statement is ready"),
                T(
                    "本期共有{k}笔交易，可登录网上银行查看。",
                    "There were {k} transactions. Sign in to online banking to see them.",
                ),
            ),
            (
                T("系统升级公告", "Planned maintenance"),
                T("周日凌晨转账服务暂停{n}小时。", "Transfers will pause for {n} hours early on Sunday."),
            ),
        ),
    ),
    (
        "updates",
        T("积云网盘", "Cumulus Drive"),
        "account@cumulus.example",
        (
            (T("存储空间提醒", "Storage is filling up"), T("你的网盘还剩{n}GB。", "You have {n} GB left.")),
            (
                T("新设备登录提醒", "New sign-in"),
                T(
                    "你的账号刚在一台平板上登录。如果是你本人，无需处理。",
                    "Your account was used on a tablet. If that was you, there is nothing to do.",
                ),
            ),
            (T("照片备份完成", "Photos backed up"), T("{k}张照片已安全备份。", "{k} photos are safely stored.")),
        ),
    ),
    (
        "updates",
        T("市图书馆", "City Library"),
        "desk@library.example",
        (
            (
                T("图书即将到期", "Books due soon"),
                T("你借的{n}本书下周到期，可在线续借。", "{n} of your books are due next week. You can renew online."),
            ),
            (
                T("预约的书已到馆", "Your hold has arrived"),
                T("请在{n}天内到一楼服务台领取。", "Collect it from the front desk within {n} days."),
            ),
        ),
    ),
)
SPAM = (
    (
        (T("幸运抽奖中心", "Lucky Draw Centre"), "win@prizes.example"),
        T("恭喜中奖", "You have won"),
        T("支付手续费即可领取大奖。", "Pay a small fee to claim your prize."),
    ),
    (
        (T("极速贷", "Instant Loans"), "cash@fastloan.example"),
        T("额度已批准", "You are approved"),
        T("无需审核，当天到账。", "No checks, and cash the same day."),
    ),
    (
        (T("在家赚钱", "Earn At Home"), "jobs@easypay.example"),
        T("日结兼职", "Paid daily"),
        T("动动手指，月入过万。", "Get rich from your sofa."),
    ),
)
