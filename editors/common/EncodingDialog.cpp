#include "editors/common/EncodingDialog.h"

#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Spoken.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QRegularExpression>

#include <algorithm>

namespace kostka {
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

QComboBox* makeEncodingList(const QString& guessed)
{
    const std::vector<std::pair<Text, QStringList>> regions{
        {translate("Encoding", "Central European (%1)"), {"Windows-1250", "ISO-8859-2", "IBM852"}},
        {translate("Encoding", "Western European (%1)"), {"Windows-1252", "ISO-8859-15", "IBM850", "Macintosh"}},
        {translate("Encoding", "Cyrillic (%1)"), {"Windows-1251", "KOI8-R", "IBM866"}},
        {translate("Encoding", "Greek (%1)"), {"Windows-1253", "ISO-8859-7"}},
        {translate("Encoding", "Turkish (%1)"), {"Windows-1254"}},
        {translate("Encoding", "Baltic (%1)"), {"Windows-1257"}},
    };

    auto* list = new QComboBox;
    list->setObjectName("encoding");
    setSpokenName(list, translate("Encoding", "Encoding"));
    for (const auto& [title, names] : regions) {
        for (const QString& name : names)
            list->addItem(title.arg(name).toString(), name);
    }

    const int index = list->findData(guessed, Qt::UserRole, Qt::MatchFixedString);
    if (index < 0)
        list->insertItem(0, guessed, guessed);
    list->setCurrentIndex(std::max(0, index));
    return list;
}

} // namespace

void askForEncoding(QWidget* parent, const DetectedEncoding& guess, const std::function<void(const QByteArray&)>& use,
                    TextDecoder decode)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(translate("Encoding", "Choose the Encoding").toString());
    dialog->resize(480, 360);

    QLabel* advice = makeLabel(
        translate("Encoding", "The encoding of this file is a guess. If these words look wrong, choose another."));
    advice->setWordWrap(true);

    QComboBox* encodings = makeEncodingList(guess.name);
    const auto chosen = [encodings] { return encodings->currentData().toString().toUtf8(); };

    auto* words = new QPlainTextEdit;
    words->setObjectName("encoding-words");
    words->setReadOnly(true);
    setSpokenName(words, translate("Encoding", "Words from the file"));

    const auto showWords = [=, sample = guess.sample] {
        const auto text = decode(sample, chosen());
        words->setPlainText(text ? wordsBeyondAscii(*text) : text.error().message());
    };
    QObject::connect(encodings, &QComboBox::currentIndexChanged, dialog, showWords);
    showWords();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent, [use, chosen] { use(chosen()); });

    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(advice);
    layout->addWidget(encodings);
    layout->addWidget(words);
    layout->addWidget(buttons);
    dialog->open();
}

} // namespace kostka
