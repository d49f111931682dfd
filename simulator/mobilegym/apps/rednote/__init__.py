"""RedNote: picture notes on food, places and things, with boards, comments, follows and direct messages."""

from mobilegym.kit import Advert, App, T

app = App(
    __name__,
    id="rednote",
    name=T("小红书", "RedNote"),
    aliases=("Xiaohongshu", "RED", "RedBook", "Little Red Book"),
    package="com.xingin.xhs",
    icon=(
        '<path d="M0 0h48v48H0z" fill="#ff2442"/>'
        '<path d="M9 13q8-2 14 2v22q-6-4-14-2zm30 0q-8-2-14 2v22q6-4 14-2z" fill="#fff"/>'
        '<path d="M32 28c-7-5-3-10 0-6 3-4 7 1 0 6z" fill="#ff2442"/>'
    ),
    data="state:RedNote",
    seed="seed:make",
    intents={"send:text": "shared", "send:image": "shared"},
    permissions=("notifications",),
    network="to_write",
    adverts=(
        Advert(T("城市漫步季", "City walk season"), T("发笔记赢限定徽章", "Post a note to win a badge"), "city:8"),
        Advert(T("露营好物节", "Camping week"), T("博主同款低至五折", "Creators' picks at half price"), "tent:3"),
    ),
)
