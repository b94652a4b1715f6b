<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>feedline</groupId>
    <artifactId>feedline-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>feedline-installer</artifactId>
  <description>The tools that the packaging scripts run. None of them is shipped.</description>

  <dependencies>
    <dependency>
      <groupId>feedline</groupId>
      <artifactId>feedline-app</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>-Djava.awt.headless=true</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Gathers the jars to ship, and lists them with the licences that their POMs declare. -->
    <profile>
      <id>stage</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>copy-dependencies</goal>
                </goals>
                <configuration>
                  <includeScope>runtime</includeScope>
                  <outputDirectory>${project.build.directory}/stage/app</outputDirectory>
                  <stripVersion>true</stripVersion>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>license-maven-plugin</artifactId>
            <version>2.7.1</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>add-third-party</goal>
                </goals>
                <configuration>
                  <excludedScopes>test</excludedScopes>
                  <!-- The first name of each is that of a text in licences/. -->
                  <licenseMerges>
                    <licenseMerge>
                      Apache-2.0|Apache 2.0|Apache License, Version 2.0|The Apache License, Version 2.0|
                      The Apache Software License, Version 2.0|The Apache Software License, version 2.0
                    </licenseMerge>
                    <licenseMerge>EPL-1.0|The Eclipse Public License Version 1.0</licenseMerge>
                    <licenseMerge>EPL-2.0|Eclipse Public License, Version 2.0</licenseMerge>
                    <licenseMerge>GPL-2.0-with-classpath-exception|GPLv2+CE</licenseMerge>
                  </licenseMerges>
                  <fileTemplate>${project.basedir}/licences/libraries.ftl</fileTemplate>
                  <outputDirectory>${project.build.directory}/stage</outputDirectory>
                  <thirdPartyFilename>libraries.tsv</thirdPartyFilename>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
