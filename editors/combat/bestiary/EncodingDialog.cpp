#include "editors/combat/bestiary/EncodingDialog.h"

#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Spoken.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QRegularExpression>

#include <algorithm>

namespace kostka::combat {
namespace {

/// One on each line.
QString wordsBeyondAscii(const QString& text)
{
    constexpr qsizetype mostWords = 100;
    constexpr qsizetype longestWord = 60;
    static const QRegularExpression separators(R"([\s,;|"<>]+)");
    static const QRegularExpression beyondAscii(R"([^\x00-\x7f])");

    QStringList words;
    for (const QString& word : text.split(separators).filter(beyondAscii))
        words << word.left(longestWord);
    words.removeDuplicates();
    return words.mid(0, mostWords).join(u'\n');
}

} // namespace

EncodingDialog::EncodingDialog(const DetectedEncoding& guess, QWidget* parent)
    : QDialog(parent)
    , m_encodings(new QComboBox)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Choose the Encoding"));
    resize(480, 360);

    m_encodings->setObjectName("encoding");
    setSpokenName(m_encodings, translate("Bestiary", "Encoding"));
    for (const char* name : {"Windows-1250", "ISO-8859-2", "IBM852"})
        m_encodings->addItem(tr("Central European (%1)").arg(name), name);
    for (const char* name : {"Windows-1252", "ISO-8859-15", "IBM850", "Macintosh"})
        m_encodings->addItem(tr("Western European (%1)").arg(name), name);
    m_encodings->addItem(tr("Cyrillic (%1)").arg("Windows-1251"), "Windows-1251");

    const QString guessed = guess.name;
    const auto indexOfGuess = [&] { return m_encodings->findData(guessed, Qt::UserRole, Qt::MatchFixedString); };
    if (indexOfGuess() < 0 && !guessed.isEmpty())
        m_encodings->insertItem(0, guessed, guessed);
    m_encodings->setCurrentIndex(std::max(0, indexOfGuess()));

    QLabel* advice = makeLabel(
        translate("Bestiary", "The encoding of this file is a guess. If these words look wrong, choose another."));
    advice->setWordWrap(true);

    auto* words = new QPlainTextEdit;
    words->setObjectName("encoding-words");
    words->setReadOnly(true);
    setSpokenName(words, translate("Bestiary", "Words from the file"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const auto showWords = [this, words, sample = guess.sample] {
        const auto text = decodeTextAs(sample, encoding());
        words->setPlainText(text ? wordsBeyondAscii(*text) : text.error().message());
    };
    connect(m_encodings, &QComboBox::currentIndexChanged, this, showWords);
    showWords();

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(advice);
    layout->addWidget(m_encodings);
    layout->addWidget(words);
    layout->addWidget(buttons);
}

QByteArray EncodingDialog::encoding() const
{
    return m_encodings->currentData().toString().toUtf8();
}

} // namespace kostka::combat
