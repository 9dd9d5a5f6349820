#pragma once

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace prometheus {
class Registry;
}

namespace spindrift::net {

// What /metrics shows. Declare everything before serving; the figures themselves are for any thread.
class Metrics {
public:
    using Labels = std::map<std::string, std::string>;

    // Starts with the memory and CPU time of the process.
    Metrics();
    ~Metrics();

    prometheus::Counter& counter(const std::string& name, const std::string& help, const Labels& labels = {});
    prometheus::Gauge& gauge(const std::string& name, const std::string& help, const Labels& labels = {});
    prometheus::Histogram& histogram(const std::string& name, const std::string& help,
                                     const std::vector<double>& bounds);

    // For figures kept elsewhere: `read` is called on the network thread at each scrape.
    void sample_gauge(const std::string& name, const std::string& help, std::function<double()> read);
    void sample_counter(const std::string& name, const std::string& help, std::function<double()> read);

    std::string scrape();

private:
    std::unique_ptr<prometheus::Registry> registry_;
    std::vector<std::function<void()>> samplers_;
};

// How much CPU time the calling thread has used.
double thread_cpu_seconds();

}  // namespace spindrift::net
