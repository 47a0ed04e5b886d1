#include "editors/common/widgets/Retranslation.h"

#include <QEvent>
#include <QWidget>

namespace kostka {
namespace {

/// One filter for each widget, with a list of calls. Qt calls event filters newest first, but the newest text must be
/// set last.
class Retranslator : public QObject
{
public:
    static Retranslator& of(QWidget* widget)
    {
        for (QObject* child : widget->children()) {
            if (auto* found = dynamic_cast<Retranslator*>(child))
                return *found;
        }
        return *new Retranslator(widget);
    }

    void add(const std::function<void()>& retranslate) { m_steps.push_back(retranslate); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::LanguageChange) {
            for (const auto& step : m_steps)
                step();
        }
        return false;
    }

private:
    explicit Retranslator(QWidget* widget)
        : QObject(widget)
    {
        widget->installEventFilter(this);
    }

    std::vector<std::function<void()>> m_steps;
};

} // namespace

void keepTranslated(QWidget* widget, const std::function<void()>& retranslate)
{
    retranslate();
    Retranslator::of(widget).add(retranslate);
}

} // namespace kostka
