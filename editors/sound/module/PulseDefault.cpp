#include "editors/sound/module/PulseDefault.h"

#ifdef KOSTKA_PULSE
#include <pulse/pulseaudio.h>
#endif

namespace kostka {

#ifdef KOSTKA_PULSE

struct PulseDefault::Connection
{
    OnChange onChange;
    pa_threaded_mainloop* loop = pa_threaded_mainloop_new();
    pa_context* context = loop ? pa_context_new(pa_threaded_mainloop_get_api(loop), "Kostka") : nullptr;

    explicit Connection(OnChange listener)
        : onChange(std::move(listener))
    {
        if (!context)
            return;

        pa_context_set_state_callback(context, followState, this);
        pa_context_set_subscribe_callback(context, followEvent, this);
        if (pa_context_connect(context, nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr) == 0)
            pa_threaded_mainloop_start(loop);
    }

    ~Connection()
    {
        if (context) {
            pa_threaded_mainloop_stop(loop);
            pa_context_set_state_callback(context, nullptr, nullptr);
            pa_context_disconnect(context);
            pa_context_unref(context);
        }
        if (loop)
            pa_threaded_mainloop_free(loop);
    }

    Q_DISABLE_COPY_MOVE(Connection)

    static void letRun(pa_operation* operation)
    {
        if (operation)
            pa_operation_unref(operation);
    }

    static void followState(pa_context* context, void* self)
    {
        if (pa_context_get_state(context) == PA_CONTEXT_READY)
            letRun(pa_context_subscribe(context, PA_SUBSCRIPTION_MASK_SERVER, nullptr, nullptr));
        else if (pa_context_get_state(context) == PA_CONTEXT_FAILED)
            static_cast<Connection*>(self)->onChange({});
    }

    static void followEvent(pa_context* context, pa_subscription_event_type_t /*type*/, uint32_t /*index*/, void* self)
    {
        letRun(pa_context_get_server_info(context, report, self));
    }

    static void report(pa_context* /*context*/, const pa_server_info* server, void* self)
    {
        if (server)
            static_cast<Connection*>(self)->onChange(server->default_sink_name);
    }
};

#else

struct PulseDefault::Connection
{
    OnChange onChange;
};

#endif

PulseDefault::PulseDefault(OnChange onChange)
    : m_connection(std::make_unique<Connection>(std::move(onChange)))
{}

PulseDefault::~PulseDefault() = default;

} // namespace kostka
