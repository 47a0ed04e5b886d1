#include "tests/support/Screen.h"

#include <set>
#include <stdexcept>

namespace kostka::test {

Screen::Screen()
{
    constexpr qint64 pixelCount = 1280LL * 720;
    constexpr qint64 pixelBytes = pixelCount * sizeof(quint32);

    m_server.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1280x720x24", "-fbdir", m_folder.path(), "-noreset",
                            "-nolisten", "tcp"});
    m_file.setFileName(m_folder.filePath("Xvfb_screen0"));
    if (!m_server.waitForReadyRead() || !m_file.open(QIODevice::ReadOnly))
        throw std::runtime_error("Xvfb does not start");

    // The pixels follow a header.
    m_display = ':' + m_server.readLine().trimmed();
    m_pixels = {reinterpret_cast<const quint32*>(m_file.map(m_file.size() - pixelBytes, pixelBytes)), pixelCount};
}

Screen::~Screen()
{
    m_server.terminate();
    m_server.waitForFinished();
}

bool Screen::isPainted() const
{
    constexpr size_t stride = 101;
    constexpr size_t coloursOfABlankWindow = 8;

    std::set<quint32> colours;
    for (size_t i = 0; i < m_pixels.size() && colours.size() <= coloursOfABlankWindow; i += stride)
        colours.insert(m_pixels[i]);
    return colours.size() > coloursOfABlankWindow;
}

} // namespace kostka::test
