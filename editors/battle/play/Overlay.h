#pragma once

#include <QFrame>

class QLabel;
class QVBoxLayout;

namespace kostka::battle {

/// A card over the middle of the field. Unlike a dialog it blocks nothing, and Escape or its cross closes it.
class Overlay : public QFrame
{
    Q_OBJECT

public:
    explicit Overlay(QWidget* field);

signals:
    void closeWanted();

protected:
    QLabel* heading() const { return m_heading; }
    QVBoxLayout* body() const { return m_body; }
    QWidget* cross() const { return m_cross; }

    bool event(QEvent* event) override;

private:
    QLabel* m_heading;
    QVBoxLayout* m_body;
    QWidget* m_cross = nullptr;
};

} // namespace kostka::battle
