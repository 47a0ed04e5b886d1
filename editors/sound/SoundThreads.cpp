#include "editors/sound/SoundThreads.h"

#include "editors/common/Seeds.h"

namespace kostka {

SoundThreads::SoundThreads(const OutputMaker& makeOutput, const std::function<void(const Error&)>& complain)
    : m_player(m_mixer, openSound, complain, Random(freshSeed()))
{
    m_feeder.setSingleShot(true);
    m_feeder.moveToThread(&m_playerThread);
    m_feeder.callOnTimeout(&m_feeder, [this] { feed(); });
    QObject::connect(&m_playerThread, &QThread::finished, &m_feeder, &QTimer::stop);

    m_onAudioThread.moveToThread(&m_audioThread);
    QObject::connect(&m_audioThread, &QThread::finished, &m_onAudioThread, [this] { m_output.reset(); });
    QMetaObject::invokeMethod(&m_onAudioThread, [this, makeOutput] {
        m_output = makeOutput(m_mixer, [this](bool hasDevice) {
            m_hasDevice = hasDevice;
            QMetaObject::invokeMethod(&m_feeder, [this] { feed(); });
        });
        if (!m_output)
            m_hasDevice = false;
    });

    m_playerThread.setObjectName("sound player");
    m_playerThread.start();
    m_audioThread.setObjectName("sound mixer");
    m_audioThread.start(QThread::TimeCriticalPriority);
}

SoundThreads::~SoundThreads()
{
    for (QThread* thread : {&m_playerThread, &m_audioThread}) {
        thread->quit();
        thread->wait();
    }
}

void SoundThreads::post(const std::function<void(audio::SoundPlayer&)>& work)
{
    QMetaObject::invokeMethod(&m_feeder, [this, work] {
        work(m_player);
        feed();
    });
}

void SoundThreads::feed()
{
    constexpr int millisecondsBetweenTopUps = 250;

    if (m_hasDevice && m_player.hasMusic())
        m_feeder.start(m_player.feedMusic() ? 0 : millisecondsBetweenTopUps);

    QMetaObject::invokeMethod(&m_onAudioThread, [this] {
        if (m_output)
            m_output->wake();
    });
}

} // namespace kostka
