#include "editors/combat/phones/PhonesDialog.h"

#include "editors/combat/phones/QrCodeView.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QHideEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeWidget>
#include <algorithm>

namespace kostka::combat {
namespace {

/// The same each time, so that a firewall needs one rule.
constexpr quint16 usualPhonePort = 8642;

} // namespace

PhonesDialog::PhonesDialog(const CombatDocument& document, RunCommand run,
                           std::function<QWidget&()> presentPlayerWindow, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_run(std::move(run))
    , m_presentPlayerWindow(std::move(presentPlayerWindow))
    , m_code(new QrCodeView)
    , m_advice(makeLabel())
    , m_url(new QLineEdit)
    , m_showsLarge(new QCheckBox)
    , m_network(new QComboBox)
    , m_freedom(new QComboBox)
    , m_claims(new QTreeWidget)
{
    setObjectName("phones-dialog");
    auto* columns = new QHBoxLayout;
    columns->setSpacing(16);
    columns->addLayout(makeCodeColumn());
    columns->addLayout(makeSettingsColumn(), 1);

    QAction* renew = makeAction(this, {"renew-key", translate("Phones", "New Key"), "start-again"}, [this] {
        m_server->renewKey();
        showAddress();
    });
    QAction* stopServer = makeAction(this, {"stop-phones", translate("Phones", "Stop the Server"), "stop"}, [this] {
        stop();
        close();
    });
    m_whileServing << renew << stopServer;

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(makeButton(renew));
    bottom->addWidget(makeButton(stopServer));
    bottom->addWidget(buttons, 1);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addLayout(bottom);
    setFocusProxy(m_showsLarge);

    connect(&document, &Document::changed, this, [this] {
        if (m_server)
            m_server->show(m_document.fight());
        showClaims();
    });
    keepTranslated(this, [this] {
        setWindowTitle(tr("Players’ Phones"));
        showAddress();
        showClaims();
    });
}

QLayout* PhonesDialog::makeCodeColumn()
{
    m_code->setObjectName("qr-code");
    m_code->setMinimumSize(328, 328);
    m_showsLarge->setObjectName("code-on-player-window");
    connect(m_showsLarge, &QCheckBox::toggled, this, &PhonesDialog::showOnPlayerWindow);
    keepTranslated(this, [this] { m_showsLarge->setText(tr("Show it in the player window")); });

    auto* column = new QVBoxLayout;
    column->addWidget(m_code, 1);
    column->addWidget(m_showsLarge, 0, Qt::AlignHCenter);
    return column;
}

QLayout* PhonesDialog::makeSettingsColumn()
{
    m_advice->setObjectName("phones-advice");
    m_advice->setWordWrap(true);
    m_advice->setMinimumSize(fontMetrics().averageCharWidth() * 64, fontMetrics().lineSpacing() * 3);
    m_advice->setAlignment(Qt::AlignTop);
    m_url->setObjectName("phones-url");
    m_url->setReadOnly(true);
    m_whileServing << makeAction(this, {"copy-address", translate("Phones", "Copy the Address"), "copy"},
                                 [this] { QGuiApplication::clipboard()->setText(m_url->text()); });
    auto* address = new QHBoxLayout;
    address->addWidget(m_url, 1);
    address->addWidget(makeButton(m_whileServing.last(), Qt::ToolButtonIconOnly));

    m_network->setObjectName("phones-network");
    connect(m_network, &QComboBox::activated, this, [this](int index) {
        if (!m_server || m_server->host() != m_addresses[index].host)
            start();
    });
    const auto freedoms = tokenFreedomCodec().type.options;
    m_freedom->setObjectName("token-freedom");
    m_freedom->addItems(QStringList(std::ssize(freedoms), QString()));
    m_freedom->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_freedom, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (m_server)
            m_server->setFreedom(TokenFreedom(index));
    });
    auto* form = new QFormLayout;
    for (const auto& [text, field] : {std::pair{translate("Phones", "Network"), m_network},
                                      {translate("Phones", "Players move their tokens"), m_freedom}}) {
        QLabel* label = makeLabel(text);
        label->setBuddy(field);
        form->addRow(label, field);
    }

    m_claims->setObjectName("claims");
    m_claims->setRootIsDecorated(false);
    m_claims->setColumnCount(2);
    m_claims->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_release = makeAction(this, {"release", translate("Phones", "Free the Character"), "remove"},
                           [this] { m_server->release(m_claims->currentItem()->text(0)); });
    connect(m_claims, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem* row) { m_release->setEnabled(row && row->data(1, Qt::UserRole).toBool()); });

    keepTranslated(this, [this, freedoms] {
        m_url->setAccessibleName(tr("The address of the players’ page"));
        m_claims->setAccessibleName(tr("Who plays whom"));
        m_claims->setHeaderLabels({tr("Character"), tr("Phone")});
        for (int i = 0; i < m_freedom->count(); ++i)
            m_freedom->setItemText(i, freedoms[i].label.toString());
    });

    auto* column = new QVBoxLayout;
    column->addWidget(m_advice);
    column->addLayout(address);
    column->addLayout(form);
    column->addWidget(m_claims, 1);
    column->addWidget(makeButton(m_release), 0, Qt::AlignRight);
    return column;
}

void PhonesDialog::present()
{
    if (!m_server) {
        listAddresses();
        start();
    }
    show();
    showClaims();
    raise();
    activateWindow();
}

void PhonesDialog::listAddresses()
{
    const QStringList given = qEnvironmentVariable(addressVariable).split(u',', Qt::SkipEmptyParts);
    m_addresses = given.isEmpty() ? ServerAddress::ofThisMachine() : QList<ServerAddress>();
    for (const QString& text : given) {
        if (const auto address = ServerAddress::parse(text.trimmed()))
            m_addresses << *address;
        else
            m_failure = address.error().inFile(addressVariable).text();
    }

    m_network->clear();
    for (const ServerAddress& address : std::as_const(m_addresses))
        m_network->addItem(address.host.toString() +
                           (address.network.isEmpty() ? QString() : " (" + address.network + u')'));
}

void PhonesDialog::start()
{
    stop();
    if (m_addresses.isEmpty())
        return;

    const PhoneHost host{
        [this] { return m_document.fight(); },
        [this](const QString& character, const Command& command) { return runForPlayer(character, command); }};
    const ServerAddress chosen = m_addresses[m_network->currentIndex()];
    const bool isGiven = !qEnvironmentVariableIsEmpty(addressVariable);
    auto started = PhoneServer::start({chosen.host, isGiven ? chosen.port : usualPhonePort}, host);
    if (!started && !isGiven)
        started = PhoneServer::start(chosen, host);

    if (started) {
        m_server = std::move(*started);
        m_server->setFreedom(TokenFreedom(m_freedom->currentIndex()));
        connect(m_server.get(), &PhoneServer::claimsChanged, this, &PhonesDialog::showClaims);
    } else {
        m_failure = started.error().text();
    }
    showAddress();
    emit servingChanged();
}

void PhonesDialog::stop()
{
    m_server.reset();
    showAddress();
    showClaims();
    emit servingChanged();
}

bool PhonesDialog::runForPlayer(const QString& character, const Command& command)
{
    if (!m_run(command))
        return false;
    //: %1 is a character, and %2 what Undo would call the step, such as "change of initiative".
    emit notice(translate("Phones", "%1, by phone: %2.").arg(character).arg(stepName(command)));
    return true;
}

void PhonesDialog::showAddress()
{
    const QString url = m_server ? m_server->url() : QString();
    m_url->setText(url);
    m_url->setCursorPosition(0);
    m_code->setText(url);
    if (m_largeCode)
        m_largeCode->setText(url);

    if (!m_server)
        m_advice->setText(m_failure.toString());
    else if (m_server->host().isLoopback())
        m_advice->setText(tr("Only this computer can open this address. For phones, join a network or start a hotspot, "
                             "and then start the server again."));
    else
        m_advice->setText(tr("Players on the same network scan the code with their phones. The server goes on when you "
                             "close this window."));

    m_showsLarge->setEnabled(isServing());
    for (QAction* action : std::as_const(m_whileServing))
        action->setEnabled(isServing());
}

void PhonesDialog::showClaims()
{
    if (!isVisible())
        return;

    const QString selected = m_claims->currentItem() ? m_claims->currentItem()->text(0) : QString();
    const QList<PhoneClaim> claims = m_server ? m_server->claims() : QList<PhoneClaim>();
    m_claims->clear();
    m_release->setEnabled(false);
    for (const CombatantId id : m_document.fight().withRole(Role::PlayerCharacter)) {
        const QString name = m_document.fight().nameOf(id);
        const auto claim = std::ranges::find(claims, name, &PhoneClaim::character);
        //: A character that no phone has claimed.
        auto* row = new QTreeWidgetItem(m_claims, {name, claim == claims.end() ? tr("none yet") : claim->address});
        row->setData(1, Qt::UserRole, claim != claims.end());
        if (name == selected)
            m_claims->setCurrentItem(row);
    }
}

void PhonesDialog::showOnPlayerWindow(bool isShown)
{
    delete m_largeCode;
    if (!isShown)
        return;

    m_largeCode = new QrCodeView(&m_presentPlayerWindow());
    m_largeCode->setObjectName("large-qr-code");
    m_largeCode->setText(m_url->text());
    m_largeCode->show();
}

/// The code covers the order, so it goes with the dialog.
void PhonesDialog::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        m_showsLarge->setChecked(false);
    QDialog::hideEvent(event);
}

} // namespace kostka::combat
