<#-- A line for each library: group, artifact, version, home page, and then its licences. -->
<#list dependencyMap as entry>
<#assign library = entry.getKey()/>
${([library.groupId, library.artifactId, library.version, library.url!""] + entry.getValue())?join("\t")}
</#list>
