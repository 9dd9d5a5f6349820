#include "server/clients/transport/stream.hpp"

#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>

namespace spindrift::clients {

namespace asio = boost::asio;
namespace ssl = asio::ssl;

struct Stream::Tls : ssl::stream<Socket&> {
    using stream::stream;
};

Trust system_trust() {
    auto trust = std::make_shared<ssl::context>(ssl::context::tls_client);
    trust->set_options(ssl::context::no_tlsv1 | ssl::context::no_tlsv1_1);
    trust->set_default_verify_paths();
    trust->set_verify_mode(ssl::verify_peer);
    return trust;
}

Stream::Stream(asio::io_context& context) : socket_(context) {}

Stream::~Stream() = default;

void Stream::secure(const Trust& trust, const std::string& host, std::function<void(Error)> done) {
    tls_ = std::make_unique<Tls>(socket_, *trust);
    SSL* const session = tls_->native_handle();
    // An address is checked as an address, and may not be sent as the server's name.
    const bool named =
        X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), host.c_str()) == 1 ||
        (SSL_set1_host(session, host.c_str()) == 1 && SSL_set_tlsext_host_name(session, host.c_str()) == 1);
    if (!named) return done(asio::error::invalid_argument);
    tls_->async_handshake(ssl::stream_base::client, std::move(done));
}

std::string Stream::explain(Error error) const {
    const long report = tls_ ? SSL_get_verify_result(tls_->native_handle()) : X509_V_OK;
    if (report != X509_V_OK)
        return std::string("its certificate is not trusted: ") + X509_verify_cert_error_string(report);
    return (error.category() == asio::error::get_ssl_category() ? "TLS failed: " : "") + error.message();
}

void Stream::read_securely(const std::vector<asio::mutable_buffer>& buffers, Transferred done) {
    tls_->async_read_some(buffers, std::move(done));
}

void Stream::write_securely(const std::vector<asio::const_buffer>& buffers, Transferred done) {
    tls_->async_write_some(buffers, std::move(done));
}

}  // namespace spindrift::clients
