#pragma once

#include "libgame/dungeon/script/Compiled.h"
#include "libgame/dungeon/script/Sandbox.h"
#include "libgame/dungeon/script/State.h"

#include <QWidget>

class QFormLayout;

namespace kostka::dungeon {

/// A field for each flag, item, spell and variable that a script depends on, and one for money if it does.
/// The fields change what the constructor was given, which must outlive the form.
class CircumstancesForm : public QWidget
{
public:
    CircumstancesForm(script::Circumstances& circumstances, script::State& state);

    void offerFieldsFor(const script::Compiled& compiled, const Adventure& adventure);

    /// Call it after something else has changed the values.
    void showValues();

private:
    struct Field
    {
        QString name;
        QString label;
        int least = 0;
        int most = 1; ///< 1 makes it a check box
        std::function<int()> read;
        std::function<void(int)> write;
    };

    std::vector<Field> fieldsFor(const script::Compiled& compiled, const Adventure& adventure);
    static Field membership(const QString& name, const Text& label, QSet<int>& set, int member);
    void addRow(const Field& field);

    script::Circumstances& m_circumstances;
    script::State& m_state;
    QFormLayout* m_rows;
    QStringList m_captions; ///< of the rows, so that typing rebuilds them only when they are different
    std::vector<std::function<void()>> m_showers;
};

} // namespace kostka::dungeon
