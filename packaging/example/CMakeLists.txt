cmake_minimum_required(VERSION 3.22)
project(Roll LANGUAGES CXX)

find_package(Kostka 0.1 REQUIRED)

add_executable(roll roll.cpp)
target_link_libraries(roll PRIVATE Kostka::core)
