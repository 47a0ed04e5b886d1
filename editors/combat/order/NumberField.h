#pragma once

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace kostka::combat {

/// A line for the numbers that `pattern` allows. It leaves letters to the tracker's keys, such as N.
class NumberField : public QLineEdit
{
public:
    NumberField(const QString& name, const QString& pattern)
    {
        setObjectName(name);
        setValidator(new QRegularExpressionValidator(QRegularExpression(pattern), this));
    }

protected:
    bool event(QEvent* event) override
    {
        const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        if (key && key->modifiers() == Qt::NoModifier && key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z)
            return false;
        return QLineEdit::event(event);
    }
};

} // namespace kostka::combat
