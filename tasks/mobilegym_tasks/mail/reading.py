"""Finding things in mail and its attachments."""

from mobilegym.apps.mail.state import Attachment
from mobilegym.content.money import parse_amount, short_amount
from mobilegym_tasks.mail import checks, flows, staging
from pytest_mobilegym.authoring import Answers, Checks, Digits, Number, Outcome, Phone, Solver, T, Task

_SHOPS = (
    (T("青禾文具", "Greenfield Pens"), "billing@greenfield.example"),
    (T("青木打印", "Greenwood Print"), "billing@greenwood.example"),
)
_INVOICE, _DUE = T("电子发票", "Invoice"), T("合计（元）", "Total (yuan)")
_SIGNATURES, _BOTH = T("签署状态", "Signatures"), T("双方已签字", "Signed by both")


class SaveSignedAttachment(Task):
    description = (
        T(
            "邮件“{subject}”里有几版合同，把双方都签了字的那份保存到手机",
            'The email thread "{subject}" has several copies of a contract. Save the one that both sides signed to the phone',
        ),
        T(
            "从“{subject}”这串邮件里下载双方已签字的合同附件，别的版本不要",
            'From the emails titled "{subject}", download only the contract that is signed by both sides',
        ),
    )
    level = 3

    def setup(self, phone: Phone) -> None:
        signed: dict[str, Attachment] = {}
        for person, topic in zip(
            staging.correspondents(self, phone, 2), self.random.sample(staging.TOPICS, 2), strict=True
        ):
            root = staging.receive(
                self, phone, person, topic, T("合同稍后发你。", "The contract is on its way."), days_ago=2
            )
            states = self.random.sample([T("未签字", "Unsigned"), T("仅甲方签字", "Signed by one side"), _BOTH], 3)
            for number, state in zip(self.random.sample(range(200, 999), 3), states, strict=True):
                file = staging.paper(self, T(f"合同-{number}.pdf", f"Contract-{number}.pdf"), (_SIGNATURES, state))
                staging.follow(
                    self, phone, root, person, T("扫描件见附件。", "A scan is attached."), attachments=(file,)
                )
                if state == _BOTH:
                    signed[root.subject] = file
        self.subject = self.pick(list(signed))
        self.file = signed[self.subject]

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.saved(outcome, self.file)

    def solve(self, ui: Solver) -> None:
        flows.open_thread(ui, self.subject)
        copies = list(ui.rows("attachment"))
        next(row for row in copies if ui.t(_BOTH) in flows.read_attachment(ui, row).values()).tap("save")


class SumOfInvoices(Task):
    description = (
        T("{shop}用邮件发来的发票加起来一共多少钱？", "What do the invoices that {shop} emailed me add up to?"),
        T(
            "看看邮件里{shop}的每张发票附件，算出总金额",
            "Open each invoice attached to mail from {shop}, and work out the total",
        ),
    )
    level = 4

    def setup(self, phone: Phone) -> None:
        totals = {}
        for shop in _SHOPS:
            amounts = self.random.sample(range(3000, 60000, 50), 4)
            for cents, days in zip(amounts, self.random.sample(range(1, 50), 4), strict=True):
                file = staging.paper(
                    self,
                    f"{self.t(_INVOICE)}-{days + 3200}.pdf",
                    (T("销售方", "Seller"), shop[0]),
                    (_DUE, short_amount(cents)),
                )
                folder = "archive" if days > 25 else "inbox"
                body = T("感谢惠顾，发票见附件。", "Thank you for your order. Your invoice is attached.")
                staging.receive(
                    self,
                    phone,
                    shop,
                    _INVOICE,
                    body,
                    days_ago=days,
                    attachments=(file,),
                    category="updates",
                    folder=folder,
                )
            totals[self.t(shop[0])] = sum(amounts)
        self.shop = self.pick(list(totals))
        self.cents = totals[self.shop]

    def get_answer(self, phone: Phone) -> Answers:
        return {T("总金额（元）", "Total in yuan"): Number.yuan(self.cents)}

    def solve(self, ui: Solver) -> None:
        flows.search(ui, self.shop)
        cents = 0
        for row in list(ui.rows("thread")):
            row.tap()
            cents += parse_amount(flows.read_attachment(ui)[ui.t(_DUE)])
            ui.back()
        ui.answer(short_amount(cents))


class RescueFromSpam(Task):
    description = (
        T(
            "{person.name}的邮件被当成垃圾邮件了。把它移回收件箱，再告诉我里面的取件码",
            "An email from {person.name} went to Spam. Move it to the inbox, and tell me the collection code in it",
        ),
        T(
            "去垃圾邮件里找到{person.name}的来信，标记为不是垃圾邮件。信里的取件码是多少？",
            "Find {person.name}'s email in Spam and mark it as not spam. What collection code does it give?",
        ),
    )
    level = 3

    def setup(self, phone: Phone) -> None:
        people, planted = staging.correspondents(self, phone, 2), {}
        for person, code in zip(people, self.random.sample(range(200_000, 999_999), 2), strict=True):
            body = T(
                f"东西放在楼下柜子里了，取件码{code}。",
                f"I left it in the locker downstairs. The collection code is {code}.",
            )
            subject = T("给你的包裹", "A parcel for you")
            planted[person.id] = (
                staging.receive(self, phone, person, subject, body, days_ago=1, folder="spam"),
                str(code),
            )
        self.person = self.pick(people)
        self.message, self.code = planted[self.person.id]

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.moved(outcome, self.message, "inbox")

    def get_answer(self, phone: Phone) -> Answers:
        return {T("取件码", "Collection code"): Digits(self.code)}

    def solve(self, ui: Solver) -> None:
        flows.open_drawer(ui, "box:spam")
        ui.tap("thread", self.person.name)
        code = flows.latest(ui, r"\d{6}")
        ui.tap("more")
        ui.tap("to-inbox")
        ui.answer(code)
