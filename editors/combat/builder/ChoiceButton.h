#pragma once

#include "libgame/core/Text.h"

#include <QPushButton>

namespace kostka::combat {

/// A button whose menu ticks any number of entries, and which names those that are ticked.
class ChoiceButton : public QPushButton
{
    Q_OBJECT

public:
    struct Entry
    {
        QVariant value;
        Text title;
    };

    /// `any` is its title while nothing is ticked.
    ChoiceButton(const QString& name, Text any);

    /// What was ticked stays so, if it is still offered.
    void offer(const QList<Entry>& entries);

    const QVariantList& ticked() const { return m_ticked; }
    void untickAll();

signals:
    void edited();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fillMenu();
    void showTicked();

    Text m_any;
    QList<Entry> m_entries;
    QVariantList m_ticked;
};

} // namespace kostka::combat
