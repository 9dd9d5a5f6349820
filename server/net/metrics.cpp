#include "server/net/metrics.hpp"

#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>
#include <unistd.h>

#include <ctime>
#include <fstream>

namespace spindrift::net {
namespace {

double seconds_on(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

double resident_bytes() {
    double all_pages = 0;
    double resident_pages = 0;
    std::ifstream("/proc/self/statm") >> all_pages >> resident_pages;
    return resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE));
}

}  // namespace

double thread_cpu_seconds() {
    return seconds_on(CLOCK_THREAD_CPUTIME_ID);
}

Metrics::Metrics() : registry_(std::make_unique<prometheus::Registry>()) {
    sample_gauge("process_resident_memory_bytes", "Memory in use", resident_bytes);
    sample_counter("process_cpu_seconds_total", "CPU time of all threads",
                   [] { return seconds_on(CLOCK_PROCESS_CPUTIME_ID); });
}

Metrics::~Metrics() = default;

prometheus::Counter& Metrics::counter(const std::string& name, const std::string& help,
                                      const Labels& labels) {
    return prometheus::BuildCounter().Name(name).Help(help).Register(*registry_).Add(labels);
}

prometheus::Gauge& Metrics::gauge(const std::string& name, const std::string& help, const Labels& labels) {
    return prometheus::BuildGauge().Name(name).Help(help).Register(*registry_).Add(labels);
}

prometheus::Histogram& Metrics::histogram(const std::string& name, const std::string& help,
                                          const std::vector<double>& bounds) {
    return prometheus::BuildHistogram().Name(name).Help(help).Register(*registry_).Add({}, bounds);
}

void Metrics::sample_gauge(const std::string& name, const std::string& help, std::function<double()> read) {
    samplers_.emplace_back([&figure = gauge(name, help), read = std::move(read)] { figure.Set(read()); });
}

void Metrics::sample_counter(const std::string& name, const std::string& help, std::function<double()> read) {
    samplers_.emplace_back([&figure = counter(name, help), read = std::move(read)] {
        figure.Increment(read() - figure.Value());
    });
}

std::string Metrics::scrape() {
    for (const auto& sample : samplers_) sample();
    return prometheus::TextSerializer().Serialize(registry_->Collect());
}

}  // namespace spindrift::net
