"""Mail: an e-mail client with categories, labels and invitations."""

from mobilegym.kit import App, T

app = App(
    __name__,
    id="mail",
    name=T("邮件", "Mail"),
    aliases=("邮箱", "电子邮件", "Email", "E-mail", "Gmail"),
    package="com.google.android.gm",
    icon=(
        '<path d="M0 0h48v48H0z" fill="#fff"/><rect x="8" y="12" width="32" height="24" rx="4" fill="#3f7df0"/>'
        '<path d="M9 35l15-13 15 13z" fill="#2fa85a"/><path d="M9 13h30L24 27z" fill="#e8483a" stroke="#e8483a" '
        'stroke-width="2"/><circle cx="24" cy="25" r="3" fill="#fbbd1a"/>'
    ),
    data="state:Mail",
    seed="seed:make",
    samples="seed:samples",
    network="to_write",
    intents={"send": "share", "view:mailto": "mailto"},
    permissions=("contacts", "notifications"),
)
