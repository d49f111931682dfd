"""A search page, comments, addresses and a checkout. Its data is loaded on first use."""

from mobilegym.kit import App, T

app = App(
    __name__,
    id="market",
    name=T("集市", "Market"),
    package="org.example.market",
    icon='<path d="M0 0h48v48H0z" fill="#0a6"/>',
    data="state:Market",
    seed="state:make",
)
