#pragma once

#include "editors/combat/CombatDocument.h"
#include "editors/combat/phones/server/PhoneServer.h"

#include <QDialog>
#include <QPointer>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace kostka::combat {

class QrCodeView;

/// Runs the players' server, and shows its address. The server goes on while the dialog is closed.
class PhonesDialog : public QDialog
{
    Q_OBJECT

public:
    /// It listens only on the addresses in this environment variable, if that is set: ADDRESS:PORT, between commas.
    static constexpr auto addressVariable = "KOSTKA_PHONES_ADDRESS";

    PhonesDialog(const CombatDocument& document, RunCommand run, std::function<QWidget&()> presentPlayerWindow,
                 QWidget* parent);

    /// Starts the server, unless it runs.
    void present();
    bool isServing() const { return m_server != nullptr; }

signals:
    void servingChanged();
    void notice(const kostka::Text& text);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeCodeColumn();
    QLayout* makeSettingsColumn();

    void listAddresses();
    void start();
    void stop();
    bool runForPlayer(const QString& character, const Command& command);
    void showAddress();
    void showClaims();
    void showOnPlayerWindow(bool isShown);

    const CombatDocument& m_document;
    RunCommand m_run;
    std::function<QWidget&()> m_presentPlayerWindow;
    QList<ServerAddress> m_addresses;
    std::unique_ptr<PhoneServer> m_server;
    Text m_failure; ///< why it is not running

    QrCodeView* m_code;
    QPointer<QrCodeView> m_largeCode; ///< on the player window
    QLabel* m_advice;
    QLineEdit* m_url;
    QCheckBox* m_showsLarge;
    QComboBox* m_network;
    QComboBox* m_freedom;
    QTreeWidget* m_claims;
    QAction* m_release = nullptr;
    QList<QAction*> m_whileServing;
};

} // namespace kostka::combat
