kostka_library(kostka_core LINKS Qt6::Core tl::expected Threads::Threads)
target_link_libraries(kostka_core PRIVATE PkgConfig::Uchardet)
target_precompile_headers(kostka_core PRIVATE
    <QCoreApplication> <QJsonArray> <QJsonObject> <QRegularExpression> <tl/expected.hpp> <bitset> <map> <set> <variant>)
